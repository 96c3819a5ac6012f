#include "core/animators/reach.h"

#include "core/animators/motion_builder.h"
#include "core/animators/weight.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery::reaches {

const Typed<NodeId> target{{
    .key = "target",
    .label = QT_TRANSLATE_NOOP("Label", "Target"),
    .help = QT_TRANSLATE_NOOP("Label", "The node that it reaches for."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
}};

const Typed<ReachMatch> match{{
    .key = "match",
    .label = QT_TRANSLATE_NOOP("Label", "Match"),
    .help = QT_TRANSLATE_NOOP("Label", "What of the target's the joints give this node."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"position", QT_TRANSLATE_NOOP("Label", "Its position")},
                {"pose", QT_TRANSLATE_NOOP("Label", "Its position and axes")},
                {"aim", QT_TRANSLATE_NOOP("Label", "Aim at it")}},
}};

const Typed<NodeId> from{{
    .key = "from",
    .label = QT_TRANSLATE_NOOP("Label", "Joints from"),
    .help = QT_TRANSLATE_NOOP("Label", "The highest node whose joints it may set. With none, it may set all above it."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
}};

const Typed<NodeId> pole{{
    .key = "pole",
    .label = QT_TRANSLATE_NOOP("Label", "Bend toward"),
    .help = QT_TRANSLATE_NOOP("Label", "The middle of the chain, such as a knee, bends toward this node."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .offered = [](const Record& animator) { return animator[match] == ReachMatch::Position; },
}};

const Typed<Vec3> axis{{
    .key = "axis",
    .label = QT_TRANSLATE_NOOP("Label", "Axis"),
    .help = QT_TRANSLATE_NOOP("Label", "The direction of its own that points at the target."),
    .type = ValueType::Vector,
    .initial = unitAxis(2),
    .isDirection = true,
    .offered = [](const Record& animator) { return animator[match] == ReachMatch::Aim; },
}};

namespace {

bool hasPole(const Record& animator) {
    return !animator.isInitial(pole) && pole.offered(animator);
}

class Reach : public Constraint {
public:
    explicit Reach(const Record& animator) : Constraint(Aspect::Joints) {
        needsFrame = false;
        description = ReachDescription{animator[match], animator[axis], animator[from], weight::of(animator)};
        if (!animator.isInitial(target)) {
            reads = {{animator[target], animator[match] == ReachMatch::Pose ? Aspect::Axes : Aspect::Origin}};
        }
        if (!reads.empty() && hasPole(animator)) {
            reads.push_back({animator[pole], Aspect::Origin});
        }
    }

    QString whySkipped(const Scene& scene, Skip, int) const override {
        return Text::tr("what it needs to reach \"%1\" depends on the joints that it sets, so it does not reach")
            .arg(shownName(scene, reads.front().node));
    }
};

QString summary(const Record& animator, const SummaryContext& context) {
    const NodeId id = animator[target];
    if (id == worldId || !context.scene.contains(id)) {
        return Text::tr("Sets the joints above it, to reach a node");
    }
    const QString name = shownName(context.scene, id);
    if (animator[match] == ReachMatch::Aim) {
        return Text::tr("Sets joints to aim its %1 at \"%2\"").arg(directionInWords(animator[axis]), name);
    }
    return (animator[match] == ReachMatch::Pose ? Text::tr("Sets joints to take the place and the axes of \"%1\"")
                                                : Text::tr("Sets joints to put its origin at \"%1\""))
        .arg(name);
}

QStringList warnings(const Record& animator, NodeId owner, const Scene& scene) {
    if (animator.isInitial(target)) {
        return {Text::tr("it has no target to reach")};
    }
    if (!scene.contains(animator[target])) {
        return {Text::tr("the target #%1 that it reaches for is gone, so it does not reach").arg(animator[target])};
    }
    if (hasPole(animator) && !scene.contains(animator[pole])) {
        return {Text::tr("the pole #%1 that it bends toward is gone, so it does not reach").arg(animator[pole])};
    }
    while (owner != animator[from] && owner != worldId) {
        owner = scene.node(owner).parent;
    }
    const QString name =
        scene.contains(animator[from]) ? shownName(scene, animator[from]) : u'#' + QString::number(animator[from]);
    return owner == animator[from]
               ? QStringList()
               : QStringList(
                     Text::tr("its joints are to start from \"%1\", which is not above it, so it does not reach")
                         .arg(name));
}

} // namespace

const AnimatorKind kind{
    {"reach", QT_TRANSLATE_NOOP("Label", "Reach"), weight::after({&target, &match, &axis, &pole, &from})},
    {.summary = summary,
     .compile = [](const Record& animator, MotionBuilder& motion) { motion.add(std::make_shared<Reach>(animator)); },
     .mirror = [](Record& animator, const Vec3& signs) { animator.set(axis, animator[axis] * signs); },
     .transform = [](Record&, const Affine&, RotationOrder) {},
     .warnings = warnings,
     .keys = {&weight::keys()},
     .since = 2,
     .aimedAxis = &axis}};

std::optional<int> indexIn(const Node& node) {
    const Record* found = activeAnimator(node, kind);
    return found ? std::optional(static_cast<int>(found - node.animators.data())) : std::nullopt;
}

} // namespace orrery::reaches
