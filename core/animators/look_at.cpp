#include "core/animators/look_at.h"

#include "core/animators/facing.h"
#include "core/animators/joint.h"
#include "core/animators/weight.h"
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
    LookAt(const Record& animator, const MotionBuilder& motion) : Constraint(Aspect::Axes) {
        description = LookDescription{
            lookAlong(animator[axis], animator.isInitial(up) ? motion.convention.up() : animator[up], motion),
            weight::of(animator)};
        if (animator[target] != worldId && animator[target] != motion.node().id) {
            reads = {{animator[target], Aspect::Origin}};
        }
    }

    void apply(const ConstraintContext& context) const override {
        if (NodeState& node = context.node; !reads.empty()) {
            const auto& [look, weight] = std::get<LookDescription>(description);
            const Affine worldFromBase = node.isDetached() ? Affine() : node.worldFromFrame;
            const Mat3 baseFromWorld = inverted(worldFromBase.linear).value_or(Mat3(0.0));
            const Vec3 wanted = baseFromWorld * (context.worldOf(0).origin - worldFromBase * node.local.origin);
            Mat3 turn = look.turn(node.local.linear, wanted, baseFromWorld);
            if (const double share = weight.at(context.seconds); share < 1) {
                turn = rotationOf(slerp({0, 0, 0, 1}, quaternionOf(turn), share));
            }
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
    if (animator[target] == owner) {
        return {Text::tr("it cannot look at itself")};
    }
    for (const int index : joint::indexesIn(scene.node(owner))) {
        const Record& other = scene.node(owner).animators[index];
        if (other[animators::enabled] && other[waves::drive] == Drive::Rotate &&
            !(other.isInitial(joint::minimum) && other.isInitial(joint::maximum))) {
            return {
                Text::tr("Look At overrides the joint \"%1\" and its limits. To aim within them, use a Reach that aims")
                    .arg(joint::shownName(scene, {owner, Part::Animator, index}))};
        }
    }
    return {};
}

void setUp(Record& animator, const Node& node, const Convention& convention) {
    animator.set(axis, facingOf(node, convention)).set(up, convention.up());
}

AnimatorKind describe() {
    return {{"lookAt", QT_TRANSLATE_NOOP("Label", "Look at"), weight::after({&target, &axis, &up})},
            {.summary = summary,
             .compile = [](const Record& animator,
                           MotionBuilder& motion) { motion.add(std::make_shared<LookAt>(animator, motion)); },
             .mirror = [](Record& animator, const Vec3& signs) { animator.set(axis, animator[axis] * signs); },
             .warnings = warnings,
             .preset = {{"look", QT_TRANSLATE_NOOP("Label", "Look At"),
                         QT_TRANSLATE_NOOP("Label", "Aim one axis at another node"), setUp, false}},
             .keys = {&weight::keys()},
             .aimedAxis = &axis}};
}

} // namespace
} // namespace lookAt

Look lookAlong(const Vec3& axis, const Vec3& hint, const MotionBuilder& motion) {
    return {axis, ownUpOf(motion.node(), motion.convention, axis), hint};
}

extern const AnimatorKind lookAtKind = lookAt::describe();

} // namespace orrery
