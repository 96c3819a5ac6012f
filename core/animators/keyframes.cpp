#include "core/animators/keyframes.h"

#include "core/animators/motion_builder.h"
#include "core/animators/turned_angles.h"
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
            .arg(animator[property] == KeyframeTarget::Rotation ? Text::tr("Rotation by quaternions")
                                                                : translatedLabel(standsFor(animator[property]).label),
                 QString::number(seconds.all().size()),
                 roundedNumber(seconds.all().empty() ? 0 : seconds.all().back(), 3));
    const bool plays = animator[clip].isEmpty() || animator[clip] == context.scene.clip();
    return plays ? sentence : Text::tr("%1, in a clip that is not playing").arg(sentence);
}

void compile(const Record& animator, MotionBuilder& motion) {
    using Role = Factor::Role;
    using Type = Factor::Type;
    const std::shared_ptr<const KeyframeCurve> curve = keys.curveOf(animator, motion.clip);
    if (!curve) {
        return;
    }
    if (animator[property] != KeyframeTarget::Angles) {
        const auto target = static_cast<int>(animator[property]);
        motion.standIn({.role = std::array{Role::Position, Role::Rotation, Role::Scale}.at(target),
                        .type = std::array{Type::Translation, Type::Quaternion, Type::Scale}.at(target),
                        .property = &interpolation,
                        .channel = KeyframeChannel{curve}});
        return;
    }
    const auto turnAbout = [&](int axis) {
        return Factor{.role = Role::Rotation,
                      .type = Type::Turn,
                      .property = &interpolation,
                      .channel = KeyframeChannel{curve, axis},
                      .axis = unitAxis(axis)};
    };
    const std::array<int, 3> axes = axesOf(motion.node().values[nodes::rotationOrder]);
    motion.standIn(turnAbout(axes[2]));
    motion.add(turnAbout(axes[1]));
    motion.add(turnAbout(axes[0]));
}

void mirror(Record& animator, const Vec3& signs) {
    const KeyframeTarget target = animator[property];
    const Vec3 factors = target == KeyframeTarget::Position ? signs
                         : target == KeyframeTarget::Scale  ? Vec3(1)
                                                            : -signs;
    animator.set(values, animator[values].timesEach({factors, 1}, widthOf(target)));
}

void transform(Record& animator, const Affine& rigid, RotationOrder order) {
    const KeyframeTarget target = animator[property];
    if (target == KeyframeTarget::Angles) {
        turnAngleKeys(animator, rigid.linear, order);
        return;
    }
    const std::size_t width = widthOf(target);
    const Numbers old = animator[values];
    const bool withTangents = keys.hasTangents(animator);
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
                                      .choices = {{"position"}, {"rotation"}, {"scale"}, {"angles", "", 2}},
                                      .required = always,
                                      .offered = never}};

const Typed<QString> clip{{
    .key = "clip",
    .label = QT_TRANSLATE_NOOP("Label", "Clip"),
    .help = QT_TRANSLATE_NOOP("Label", "The name of the clip that these keys belong to. With none, they always play."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const KeyProperties keys(nullptr, &clip);

const AnimatorKind kind{{"keyframes",
                         QT_TRANSLATE_NOOP("Label", "Keyframes"),
                         {&property, &interpolation, &clip, &times, &values, &animators::enabled}},
                        {.summary = summary,
                         .compile = compile,
                         .mirror = mirror,
                         .transform = transform,
                         .keys = {&keys},
                         .isOnePerNode = false,
                         .keepsPlaces = true}};

const Typed<Vec3>& standsFor(KeyframeTarget keyed) {
    return keyed == KeyframeTarget::Position ? nodes::position
           : keyed == KeyframeTarget::Scale  ? nodes::scale
                                             : nodes::rotation;
}

Record make(KeyframeTarget keyed, Interpolation between, const QString& clipName, std::vector<double> seconds,
            std::vector<double> numbers) {
    Record animator(kind);
    animator.set(property, keyed)
        .set(clip, clipName)
        .set(times, Numbers(std::move(seconds)))
        .set(values, Numbers(std::move(numbers), widthOf(keyed)))
        .setValue(interpolation, static_cast<int>(between));
    return animator;
}

double leastLengthOnSwitch(const Scene& scene) {
    const double length = scene.settings()[settings::length];
    return length == lengthFor(scene, scene.clip()) ? 0 : length;
}

double lengthOnSwitchTo(const Scene& scene, const QString& clipName) {
    return std::max(lengthFor(scene, clipName), leastLengthOnSwitch(scene));
}

double lengthFor(const Scene& scene, const QString& clipName) {
    double last = 0;
    for (const NodeId id : scene.subtree(worldId)) {
        for (const Record& animator : scene.node(id).animators) {
            for (const KeyProperties* each : kindOfAnimator(animator).keys) {
                last = each->playsIn(animator, clipName) ? std::max(last, animator[each->times].all().back()) : last;
            }
        }
    }
    return std::clamp(std::ceil(last * scene.settings()[settings::fps] - 1e-3), 1.0, settings::length.range.maximum);
}

} // namespace keyframes

} // namespace orrery
