#include "core/animators/keyframes.h"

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
                        summary};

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
            (node.animators[index][values].all().size() >=
             node.animators[index][times].all().size() * widthOf(keyed))) {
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

namespace {

glm::dvec4 unitOr(const glm::dvec4& quaternion) {
    const double length = glm::length(quaternion);
    return std::isnormal(length) ? quaternion / length : glm::dvec4(0, 0, 0, 1);
}

glm::dvec4 slerp(const glm::dvec4& from, const glm::dvec4& to, double share) {
    const glm::dquat turn = glm::slerp(glm::dquat(from.w, Vec3(from)), glm::dquat(to.w, Vec3(to)), share);
    return {turn.x, turn.y, turn.z, turn.w};
}

} // namespace

KeyframeCurve::KeyframeCurve(const Record& animator)
    : times_(animator[keyframes::times]), values_(animator[keyframes::values]),
      interpolation_(animator[keyframes::interpolation]), width_(keyframes::widthOf(animator[keyframes::property])),
      hasTangents_(keyframes::hasTangents(animator)) {}

glm::dvec4 KeyframeCurve::row(std::size_t key, int part) const {
    const double* numbers = &values_.all()[(hasTangents_ ? 3 * key + 1 + part : key) * width_];
    return {numbers[0], numbers[1], numbers[2], width_ == 4 ? numbers[3] : 0};
}

glm::dvec4 KeyframeCurve::tangent(std::size_t key, int part, const glm::dvec4& nearby) const {
    if (hasTangents_) {
        return row(key, part);
    }
    // Keys without tangents ease in and out at the ends, and else head from the key before to the key after.
    const std::span<const double> times = times_.all();
    if (key == 0 || key + 1 == times.size()) {
        return glm::dvec4(0);
    }
    const auto aligned = [&](const glm::dvec4& value) {
        return width_ == 4 && glm::dot(value, nearby) < 0 ? -value : value;
    };
    return (aligned(row(key + 1)) - aligned(row(key - 1))) / (times[key + 1] - times[key - 1]);
}

glm::dvec4 KeyframeCurve::at(double seconds) const {
    const std::span<const double> times = times_.all();
    // A time that was stored as a float still counts as its frame.
    const double slack = interpolation_ == Interpolation::Step ? 1e-7 * seconds : 0;
    const std::size_t next = std::ranges::upper_bound(times, seconds + slack) - times.begin();
    const bool isRotation = width_ == 4;
    glm::dvec4 value = row(next == 0 ? 0 : next - 1);
    if (next > 0 && next < times.size() && interpolation_ != Interpolation::Step) {
        const double span = times[next] - times[next - 1];
        const double s = (seconds - times[next - 1]) / span;
        glm::dvec4 to = row(next);
        if (interpolation_ == Interpolation::Linear) {
            value = isRotation ? slerp(unitOr(value), unitOr(to), s) : value + (to - value) * s;
        } else {
            to *= isRotation && !hasTangents_ && glm::dot(value, to) < 0 ? -1.0 : 1.0;
            value += (to - value) * (s * s * (3 - 2 * s)) +
                     (tangent(next - 1, 1, value) * (1 - s) - tangent(next, -1, to) * s) * (span * s * (1 - s));
        }
    }
    return isRotation ? unitOr(value) : value;
}

} // namespace orrery
