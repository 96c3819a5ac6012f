#include "core/animators/motion_builder.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {
namespace lookAt {

namespace {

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

/// Turns one axis of a node toward the origin of another.
class LookAt : public Constraint {
public:
    LookAt(const Record& animator, const MotionBuilder& motion)
        : Constraint(Aspect::Axes), axis_(animator[axis]), ownUp_(motion.convention.up()),
          hint_(animator.isInitial(up) ? ownUp_ : animator[up]) {
        if (glm::cross(axis_, ownUp_) == Vec3(0)) {
            ownUp_ = unitAxis(motion.convention.depthIndex());
        }
        if (animator[target] != worldId && animator[target] != motion.node().id) {
            reads = {{animator[target], Aspect::Origin}};
        }
    }

    void apply(const ConstraintContext& context) const override {
        if (NodeState& node = context.node; !reads.empty()) {
            const Mat3 turn =
                turnToward(context.worldOf(0).origin, node.local, node.isDetached() ? Affine() : node.worldFromFrame);
            context.effect = {turn, node.local.origin - turn * node.local.origin};
            node.local.linear = turn * node.local.linear;
        }
    }

    std::optional<Affine> factor(const NodeState& node, const Affine& effect) const override {
        return node.isDetached() ? relativeTo(node.worldFromParent, effect * node.worldFromParent) : effect;
    }

    QString whySkipped(const Scene& scene, Skip, int) const override {
        return Text::tr("where its target \"%1\" is depends on how it turns, so it does not turn")
            .arg(shownName(scene, reads.front().node));
    }

private:
    /// The turn is rigid in the frame that `local` leads to, so the node keeps its scale there.
    Mat3 turnToward(const Vec3& targetInWorld, const Affine& local, const Affine& worldFromBase) const {
        const Mat3 baseFromWorld = inverted(worldFromBase.linear).value_or(Mat3(0.0));
        const Vec3 facing = local.linear * axis_;
        const Vec3 wanted = baseFromWorld * (targetInWorld - worldFromBase * local.origin);
        if (!std::isnormal(magnitude(facing)) || !std::isnormal(magnitude(wanted))) {
            return Mat3(1.0);
        }
        const std::optional<Mat3> from = rigidRotation(Mat3(facing, local.linear * ownUp_, Vec3(0)));
        const std::optional<Mat3> to = rigidRotation(Mat3(wanted, baseFromWorld * hint_, Vec3(0)));
        // Straight along the hint, no roll is better than another.
        return from && to ? *to * glm::transpose(*from)
                          : rotationBetween(facing / magnitude(facing), wanted / magnitude(wanted));
    }

    Vec3 axis_;
    /// The node's own axis that leans toward the hint.
    Vec3 ownUp_;
    Vec3 hint_;
};

QString summary(const Record& animator, const SummaryContext& context) {
    const NodeId id = animator[target];
    const QString direction = directionInWords(animator[axis]);
    return id != worldId && context.scene.contains(id)
               ? Text::tr("Aims its %1 at \"%2\"").arg(direction, shownName(context.scene, id))
               : Text::tr("Aims its %1 at a node").arg(direction);
}

QStringList warnings(const Record& animator, NodeId owner, const Scene& scene) {
    if (animator[target] == worldId) {
        return {Text::tr("it has no target to look at")};
    }
    if (!scene.contains(animator[target])) {
        return {Text::tr("the target #%1 that it looks at is gone, so it does not turn").arg(animator[target])};
    }
    return animator[target] == owner ? QStringList(Text::tr("it cannot look at itself")) : QStringList();
}

void setUp(Record& animator, const Node&, const Convention& convention) {
    animator.set(axis, convention.forward()).set(up, convention.up());
}

AnimatorKind describe() {
    return {{"lookAt", QT_TRANSLATE_NOOP("Label", "Look at"), {&target, &axis, &up, &animators::enabled}},
            {.summary = summary,
             .compile = [](const Record& animator,
                           MotionBuilder& motion) { motion.add(std::make_shared<LookAt>(animator, motion)); },
             .mirror = [](Record& animator, const Vec3& signs) { animator.set(axis, animator[axis] * signs); },
             .warnings = warnings,
             .preset = {{"look", QT_TRANSLATE_NOOP("Label", "Look At"),
                         QT_TRANSLATE_NOOP("Label", "Aim one axis at another node"), setUp, false}}}};
}

} // namespace
} // namespace lookAt

extern const AnimatorKind lookAtKind = lookAt::describe();

} // namespace orrery
