#include "core/animators/look_at.h"

#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {

namespace lookAt {
namespace {

QString summary(const Record& animator, const SummaryContext& context) {
    const NodeId id = animator[target];
    const QString direction = directionInWords(animator[axis]);
    return id != worldId && context.scene.contains(id)
               ? Text::tr("Aims its %1 at \"%2\"").arg(direction, shownName(context.scene, id))
               : Text::tr("Aims its %1 at a node").arg(direction);
}

} // namespace

const Typed<NodeId> target{{
    .key = "target",
    .label = QT_TRANSLATE_NOOP("Label", "Target"),
    .help = QT_TRANSLATE_NOOP("Label", "The node whose origin it aims at."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},

}};

const Typed<Vec3> axis{{
    .key = "axis",
    .label = QT_TRANSLATE_NOOP("Label", "Axis"),
    .help = QT_TRANSLATE_NOOP("Label", "The direction of its own that points at the target."),
    .type = ValueType::Vector,
    .initial = unitAxis(2),
    .isDirection = true,
}};

const Typed<Vec3> up{{
    .key = "up",
    .label = QT_TRANSLATE_NOOP("Label", "Up hint"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "The direction in the world that its own up axis leans toward. All zeros is the scene's up."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

const AnimatorKind kind{{"lookAt", QT_TRANSLATE_NOOP("Label", "Look at"), {&target, &axis, &up, &animators::enabled}},
                        summary};

} // namespace lookAt

LookAt::LookAt(const Record& animator, const Convention& convention)
    : axis(animator[lookAt::axis]),
      ownUp(glm::cross(axis, convention.up()) == Vec3(0) ? unitAxis(convention.depthIndex()) : convention.up()),
      hint(animator.isInitial(lookAt::up) ? convention.up() : animator[lookAt::up]) {}

Mat3 LookAt::turn(const Affine& local, const Affine& worldFromBase, const Vec3& targetInWorld) const {
    const Mat3 baseFromWorld = inverted(worldFromBase.linear).value_or(Mat3(0.0));
    const Vec3 facing = local.linear * axis;
    const Vec3 wanted = baseFromWorld * (targetInWorld - worldFromBase * local.origin);
    if (!std::isnormal(magnitude(facing)) || !std::isnormal(magnitude(wanted))) {
        return Mat3(1.0);
    }
    const std::optional<Mat3> from = rigidRotation(Mat3(facing, local.linear * ownUp, Vec3(0)));
    const std::optional<Mat3> to = rigidRotation(Mat3(wanted, baseFromWorld * hint, Vec3(0)));
    // Straight along the hint, no roll is better than another.
    return from && to ? *to * glm::transpose(*from)
                      : rotationBetween(facing / magnitude(facing), wanted / magnitude(wanted));
}

} // namespace orrery
