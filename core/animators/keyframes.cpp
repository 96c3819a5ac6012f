#include "core/animators/keyframes.h"

#include "core/animators/motion_builder.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <glm/gtc/quaternion.hpp>

namespace orrery {

namespace keyframes {
namespace {

QString summary(const Record& animator, const SummaryContext& context) {
    const Numbers seconds = animator[times];
    const QString sentence =
        Text::tr("%1, keyed up to %3 s (keys: %2)")
            .arg(translatedLabel(standsFor(animator[property]).label), QString::number(seconds.all().size()),
                 roundedNumber(seconds.all().empty() ? 0 : seconds.all().back(), 3));
    const bool plays = animator[clip].isEmpty() || animator[clip] == context.scene.clip();
    return plays ? sentence : Text::tr("%1, in a clip that is not playing").arg(sentence);
}

bool playsIn(const Record& animator, const QString& clipName) {
    return &animator.schema() == &kind && animator[animators::enabled] && !animator.isInitial(times) &&
           (animator[clip].isEmpty() || animator[clip] == clipName);
}

bool hasEnoughValues(const Record& animator) {
    return animator[values].all().size() >= animator[times].all().size() * widthOf(animator[property]);
}

void compile(const Record& animator, MotionBuilder& motion) {
    using Role = Factor::Role;
    using Type = Factor::Type;
    if (playsIn(animator, motion.clip) && hasEnoughValues(animator)) {
        const auto target = static_cast<int>(animator[property]);
        motion.standIn({.role = std::array{Role::Position, Role::Rotation, Role::Scale}.at(target),
                        .type = std::array{Type::Translation, Type::Quaternion, Type::Scale}.at(target),
                        .property = &interpolation,
                        .channel = KeyframeChannel{std::make_shared<const KeyframeCurve>(
                            KeyframeCurve{animator[times], animator[values], animator[interpolation],
                                          widthOf(animator[property]), hasTangents(animator)})}});
    }
}

void mirror(Record& animator, const Vec3& signs) {
    const KeyframeTarget target = animator[property];
    const Vec3 factors = target == KeyframeTarget::Position   ? signs
                         : target == KeyframeTarget::Rotation ? -signs
                                                              : Vec3(1);
    animator.set(values, animator[values].timesEach({factors, 1}, widthOf(target)));
}

void transform(Record& animator, const Affine& rigid) {
    const KeyframeTarget target = animator[property];
    const std::size_t width = widthOf(target);
    const Numbers old = animator[values];
    const bool withTangents = hasTangents(animator);
    std::vector<double> numbers(old.all().begin(), old.all().end());
    for (std::size_t row = 0; target != KeyframeTarget::Scale && row < numbers.size() / width; ++row) {
        double* at = &numbers[row * width];
        const Vec3 vector(at[0], at[1], at[2]);
        if (target == KeyframeTarget::Position) {
            const Vec3 moved = withTangents && row % 3 != 1 ? rigid.linear * vector : rigid * vector;
            std::ranges::copy(std::array{moved.x, moved.y, moved.z}, at);
        } else {
            const glm::dquat turned = glm::quat_cast(rigid.linear) * glm::dquat(at[3], vector);
            std::ranges::copy(std::array{turned.x, turned.y, turned.z, turned.w}, at);
        }
    }
    animator.set(values, Numbers(numbers, static_cast<int>(width)));
}

} // namespace

const Typed<KeyframeTarget> property{{.key = "property",
                                      .type = ValueType::Choice,
                                      .initial = 0,
                                      .choices = {{"position"}, {"rotation"}, {"scale"}},
                                      .required = always,
                                      .offered = never}};

const Typed<Interpolation> interpolation{{
    .key = "interpolation",
    .label = QT_TRANSLATE_NOOP("Label", "Between keys"),
    .help = QT_TRANSLATE_NOOP("Label", "How the value goes from one key to the next."),
    .type = ValueType::Choice,
    .initial = 1,
    .choices = {{"step", QT_TRANSLATE_NOOP("Label", "Step")},
                {"linear", QT_TRANSLATE_NOOP("Label", "Linear")},
                {"cubic", QT_TRANSLATE_NOOP("Label", "Cubic")}},
}};

const Typed<QString> clip{{
    .key = "clip",
    .label = QT_TRANSLATE_NOOP("Label", "Clip"),
    .help = QT_TRANSLATE_NOOP("Label", "The name of the clip that these keys belong to. With none, they always play."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Typed<Numbers> times{{.key = "times", .type = ValueType::List, .initial = Numbers(), .required = always}};
const Typed<Numbers> values{{.key = "values", .type = ValueType::List, .initial = Numbers(), .required = always}};

const AnimatorKind kind{{"keyframes",
                         QT_TRANSLATE_NOOP("Label", "Keyframes"),
                         {&property, &interpolation, &clip, &times, &values, &animators::enabled}},
                        {.summary = summary,
                         .compile = compile,
                         .mirror = mirror,
                         .transform = transform,
                         .check = check,
                         .isOnePerNode = false,
                         .hasKeyframes = true}};

const Typed<Vec3>& standsFor(KeyframeTarget keyed) {
    return keyed == KeyframeTarget::Position   ? nodes::position
           : keyed == KeyframeTarget::Rotation ? nodes::rotation
                                               : nodes::scale;
}

bool hasTangents(const Record& animator) {
    const std::size_t plain = animator[times].all().size() * widthOf(animator[property]);
    return plain > 0 && animator[values].all().size() == 3 * plain;
}

Record make(KeyframeTarget keyed, Interpolation between, const QString& clipName, std::vector<double> seconds,
            std::vector<double> numbers) {
    return Record(kind)
        .set(property, keyed)
        .set(interpolation, between)
        .set(clip, clipName)
        .set(times, Numbers(std::move(seconds)))
        .set(values, Numbers(std::move(numbers), widthOf(keyed)));
}

Outcome check(const Record& animator) {
    const Numbers seconds = animator[times];
    const Numbers numbers = animator[values];
    const std::size_t width = widthOf(animator[property]);
    if (numbers.all().size() != seconds.all().size() * width && !hasTangents(animator)) {
        return failure(
            Text::tr(
                "%1 times need %1 values of %2 numbers, or three times as many with tangents, but there are %3 numbers")
                .arg(seconds.all().size())
                .arg(width)
                .arg(numbers.all().size()));
    }
    const auto isFiniteNumber = [](double number) { return std::isfinite(number); };
    if (!std::ranges::all_of(seconds.all(), isFiniteNumber) || !std::ranges::all_of(numbers.all(), isFiniteNumber)) {
        return failure(Text::tr("a key is not a finite number"));
    }
    return std::ranges::is_sorted(seconds.all()) ? Outcome()
                                                 : failure(Text::tr("the times of the keys must not go backwards"));
}

std::optional<int> playing(const Node& node, KeyframeTarget keyed, const QString& clipName) {
    for (auto index = static_cast<int>(node.animators.size()); index-- > 0;) {
        if (playsIn(node.animators[index], clipName) && node.animators[index][property] == keyed &&
            hasEnoughValues(node.animators[index])) {
            return index;
        }
    }
    return std::nullopt;
}

double lengthOnSwitchTo(const Scene& scene, const QString& clipName) {
    const double length = scene.settings()[settings::length];
    return std::max(lengthFor(scene, clipName), length == lengthFor(scene, scene.clip()) ? 0 : length);
}

double lengthFor(const Scene& scene, const QString& clipName) {
    double last = 0;
    for (const NodeId id : scene.subtree(worldId)) {
        for (const Record& animator : scene.node(id).animators) {
            last = playsIn(animator, clipName) ? std::max(last, animator[times].all().back()) : last;
        }
    }
    return std::clamp(std::ceil(last * scene.settings()[settings::fps] - 1e-3), 1.0, settings::length.range.maximum);
}

} // namespace keyframes

} // namespace orrery
