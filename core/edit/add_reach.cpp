#include "core/edit/add_reach.h"

#include "core/animators/reach.h"
#include "core/edit/arms.h"
#include "core/edit/names.h"
#include "core/edit/node_edits.h"
#include "core/edit/placement_solver.h"
#include "core/math/roundoff.h"
#include "core/scene/node_lookup.h"
#include "core/shapes/shape.h"
#include "core/text/text.h"

#include <map>

namespace orrery {

namespace {

/// Folded further, a knee would put the shin through the thigh.
constexpr double deepestBend = 160;

bool areParallel(const Vec3& a, const Vec3& b) {
    return magnitude(glm::cross(a, b)) <= 1e-3 * magnitude(a) * magnitude(b);
}

bool isLong(const Record& shape) {
    return std::ranges::any_of(std::array{"cone", "cylinder", "capsule", "bone"},
                               [&](const char* kind) { return &shape.schema() == &shapeKindNamed(kind); });
}

Vec3 tidyDirection(const Vec3& direction) {
    return withoutRoundoff(direction / magnitude(direction), Vec3(0));
}

/// What one node is to be given, worked out before anything is changed. Directions are in the world.
class ReachPlan {
public:
    ReachPlan(const Scene& scene, const Evaluator& evaluator, const Pose& pose, const Moment& moment, NodeId tip)
        : tip(tip), scene_(scene), evaluator_(evaluator), rig_(evaluator.rig()), pose_(pose), moment_(moment) {}

    Outcome make(NodeId from, bool aims) {
        const Slot slot = rig_.slot(tip);
        const JointChain chain(rig_, slot, from != worldId ? rig_.slot(from) : topOfLimb(rig_, slot));
        const KinematicChain kinematics = chain.kinematicsAt(evaluator_, moment_);
        std::vector<Vec3> hinges;
        Affine frame;
        for (const KinematicChain::Link& link : kinematics.links) {
            frame = frame * link.before;
            if (link.turns) {
                hinges.push_back(frame.linear * link.axis);
            }
        }
        const Vec3 up = scene_.convention().up();
        const NodeId parent = scene_.node(tip).parent;
        const bool isTurret =
            hinges.size() == 2
                ? !areParallel(hinges[0], hinges[1])
                : hinges.size() == 1 && (hasJoints(tip) || (hasJoints(parent) && areParallel(hinges[0], up)));
        const auto jointedNodes =
            std::ranges::count_if(chain.nodes, [&](Slot node) { return hasJoints(rig_.id(node)); });
        reach.set(reaches::from, from != worldId ? from : rig_.id(topOfLimb(rig_, slot)));
        target = pose_[slot].origin;
        if (aims || (isTurret && hinges.size() == chain.joints.size() && !isBone(parent))) {
            planAim(hinges);
        } else if (jointedNodes >= 2 && (hasJoints(parent) || !isBone(parent))) {
            reach.set(reaches::match, chain.joints.size() >= 6 ? ReachMatch::Pose : ReachMatch::Position);
        } else if (const std::vector<NodeId> bones = bonesFrom(from); !bones.empty()) {
            planLimb(bones);
        } else if (chain.joints.empty()) {
            return failure(Text::tr("\"%1\" has no bones above it to bend. Select the end of a limb whose nodes stand "
                                    "apart, such as a foot.")
                               .arg(shownName(scene_, tip)));
        }
        return {};
    }

    NodeId tip;
    Record reach = Record(reaches::kind);
    Vec3 target{0.0};
    std::vector<std::pair<NodeId, Record>> joints;

private:
    bool hasJoints(NodeId id) const { return !rig_.joints(rig_.slot(id)).empty(); }
    Vec3 originOf(NodeId id) const { return pose_[rig_.slot(id)].origin; }

    bool isBone(NodeId id) const {
        return std::ranges::any_of(scene_.node(id).shapes,
                                   [](const Record& shape) { return &shape.schema() == &shapeKindNamed("bone"); });
    }

    /// `name` has a place for the node's.
    Record& addHinge(NodeId id, const QString& name, const Vec3& axis) {
        const Mat3 worldFromJoint =
            pose_[rig_.parent(rig_.slot(id))].linear * PlacementSolver(scene_, evaluator_, id, moment_).turn();
        // In a mirrored frame the same turn is about the opposite axis.
        const Vec3 own =
            inverted(worldFromJoint).value_or(Mat3(1.0)) * axis * (glm::determinant(worldFromJoint) < 0 ? -1.0 : 1.0);
        joints.emplace_back(id, Record(joint::kind));
        return joints.back()
            .second.set(waves::drive, Drive::Rotate)
            .set(waves::axis, tidyDirection(own))
            .set(joint::name, name.arg(scene_.name(id)));
    }

    /// From the top down: a thigh and a shin, and any more plain bones that go on in a line above them.
    std::vector<NodeId> bonesFrom(NodeId from) const {
        std::vector<NodeId> bones;
        const auto hasChildren = [this](NodeId id) { return !scene_.children(id).empty(); };
        for (NodeId below = tip, id = scene_.node(tip).parent; id != worldId && below != from;
             below = std::exchange(id, scene_.node(id).parent)) {
            const Node& node = scene_.node(id);
            const bool isBody = std::ranges::count_if(scene_.children(id), hasChildren) > 1 ||
                                (node.parent == worldId && !node.animators.empty());
            const bool goesOn = isBone(id) && scene_.children(id).size() == 1 && node.animators.empty();
            if (from == worldId && !bones.empty() && (bones.size() == 1 ? isBody : !goesOn)) {
                break;
            }
            if (originOf(id) != originOf(below)) {
                bones.insert(bones.begin(), id);
            }
        }
        return bones;
    }

    void planLimb(std::vector<NodeId> bones) {
        reach.set(reaches::from, bones.front());
        bones.push_back(tip);
        const auto along = [&](std::size_t bone) {
            return glm::normalize(originOf(bones[bone + 1]) - originOf(bones[bone]));
        };
        // A straight leg bends its knee the way that its body faces.
        const Mat3 body = pose_[rig_.parent(rig_.slot(bones.front()))].linear;
        const Vec3 forward = body * scene_.convention().forward();
        const auto across = [&](std::size_t bone) {
            const bool isLevel = areParallel(along(bone), forward);
            return glm::normalize(glm::cross(isLevel ? body * scene_.convention().up() : forward, along(bone)));
        };
        const bool hasKnee = bones.size() == 3;
        const bool isBent = hasKnee && !areParallel(along(0), along(1));
        for (std::size_t bone = 0; bone + 1 < bones.size(); ++bone) {
            const Vec3 hinge = isBent ? glm::normalize(glm::cross(along(0), along(1))) : across(hasKnee ? 0 : bone);
            if (hasJoints(bones[bone])) {
                continue;
            }
            if (hasKnee && bone == 1) {
                Record& knee = addHinge(bones[bone], Text::tr("%1 bend"), hinge);
                const double bend = glm::degrees(std::acos(std::clamp(glm::dot(along(0), along(1)), -1.0, 1.0)));
                // A knee that is animated as well is bent by another amount at every frame.
                if (scene_.node(bones[bone]).animators.empty()) {
                    knee.set(joint::minimum, isBent ? -withoutRoundoff(bend) : 0)
                        .set(joint::maximum, std::max(0.0, std::round(deepestBend - bend)));
                }
                continue;
            }
            addHinge(bones[bone], Text::tr("%1 swing"), hinge);
            addHinge(bones[bone], Text::tr("%1 spread"), glm::cross(along(bone), hinge));
            if (hasKnee) {
                addHinge(bones[bone], Text::tr("%1 twist"), along(bone));
            }
        }
    }

    /// In the tip's own frame: toward its muzzle or its shape, away from its parent, along its shape, or else forward.
    Vec3 barrelAxis(const Vec3& lastHinge) const {
        const Node& node = scene_.node(tip);
        const Mat3 own = pose_[rig_.slot(tip)].linear;
        std::vector<Vec3> guesses;
        for (const NodeId child : scene_.children(tip)) {
            guesses.push_back(scene_.node(child).values[nodes::position]);
        }
        std::ranges::transform(node.shapes, std::back_inserter(guesses),
                               [](const Record& shape) { return shape[shapes::offset]; });
        if (!hasJoints(tip) && hasJoints(node.parent)) {
            guesses.push_back(inverted(own).value_or(Mat3(0.0)) * (originOf(tip) - originOf(node.parent)));
        }
        for (const Record& shape : node.shapes) {
            if (isLong(shape)) {
                guesses.push_back(nodeFromMesh(shape).linear[1]);
            }
        }
        guesses.insert(guesses.end(), {scene_.convention().forward(), unitAxis(0), unitAxis(1)});
        for (const Vec3& guess : guesses) {
            const int longest = std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(guess[axis]); });
            Vec3 axis(0);
            axis[longest] = glm::sign(guess[longest]);
            if (!areParallel(own * axis, lastHinge)) {
                return axis;
            }
        }
        return unitAxis(2);
    }

    void planAim(const std::vector<Vec3>& hinges) {
        const Node& node = scene_.node(tip);
        const Vec3 up = scene_.convention().up();
        const Vec3 axis = barrelAxis(hinges.empty() ? up : hinges.back());
        const Vec3 facing = pose_[rig_.slot(tip)].linear * axis;
        const double size = std::max(1.0, magnitude(originOf(tip) - originOf(node.parent)) / magnitude(facing));
        target += facing * (3 * (node.parent == worldId || !std::isfinite(size) ? 1 : std::round(size)));
        reach.set(reaches::match, ReachMatch::Aim).set(reaches::axis, axis);
        const auto isYaw = [&](const Vec3& hinge) { return areParallel(hinge, up); };
        if (hinges.size() < 2 && std::ranges::none_of(hinges, isYaw)) {
            const Node& parent = scene_.node(node.parent);
            const bool isMount = node.parent != worldId && parent.animators.empty();
            addHinge(isMount ? node.parent : tip, Text::tr("%1 yaw"), up);
            if (hinges.empty()) {
                reach.set(reaches::from, joints.back().first);
            }
        }
        if (hinges.size() < 2 && std::ranges::all_of(hinges, isYaw) && !areParallel(facing, up)) {
            addHinge(tip, Text::tr("%1 pitch"), glm::cross(facing, up))
                .set(joint::minimum, -90)
                .set(joint::maximum, 90);
        }
    }

    const Scene& scene_;
    const Evaluator& evaluator_;
    const Rig& rig_;
    Pose pose_;
    Moment moment_;
};

Node targetOf(const ReachPlan& plan, const Affine& tip, NodeId id, const QString& name) {
    Node target{.id = id};
    target.values.set(nodes::name, name).set(nodes::position, withoutRoundoff(plan.target, Vec3(0)));
    if (plan.reach[reaches::match] == ReachMatch::Pose) {
        const Vec3 angles = eulerAngles(rigidRotation(tip.linear).value_or(Mat3(1.0)), RotationOrder::Xyz);
        target.values.set(nodes::rotation, withoutRoundoff(angles, Vec3(0)));
    }
    return target;
}

} // namespace

Result<QString> addReach(Document& document, const Evaluator& evaluator, const Moment& moment,
                         const std::vector<NodeId>& ids, bool aims) {
    const Scene& scene = document.scene();
    const Rig& rig = evaluator.rig();
    const InFrame<Pose> pose = evaluator.poseIn(worldId, moment);
    if (!pose) {
        return failure(pose.error().message(scene, moment));
    }
    const auto isAbove = [&rig](NodeId upper, NodeId lower) {
        return upper != lower && rig.isWithin(rig.slot(lower), rig.slot(upper));
    };
    std::vector<ReachPlan> plans;
    std::vector<Node> targets;
    std::vector<NodeId> tips;
    SiblingNames names(scene, worldId);
    for (const NodeId id : ids) {
        if (std::ranges::any_of(ids, [&](NodeId other) { return isAbove(id, other); })) {
            continue;
        }
        ReachPlan& plan = plans.emplace_back(scene, evaluator, *pose, moment, id);
        if (!hasRoomFor(scene.node(id).animators, plan.reach)) {
            return failure(Text::tr("\"%1\" has a reach already.").arg(shownName(scene, id)));
        }
        const Affine tip = (*pose)[rig.slot(id)];
        if (!isFinite(tip) || !inverted(tip.linear)) {
            return failure(
                Text::tr("\"%1\" or a node above it has a zero scale, so it cannot reach.").arg(shownName(scene, id)));
        }
        const auto from = std::ranges::find_if(ids, [&](NodeId other) { return isAbove(other, id); });
        if (const Outcome made = plan.make(from == ids.end() ? worldId : *from, aims); !made) {
            return failure(made.error());
        }
        targets.push_back(
            targetOf(plan, tip, document.newId(), names.claim(Text::tr("%1 target").arg(scene.name(id)))));
        plan.reach.set(reaches::target, targets.back().id);
        tips.push_back(id);
    }

    std::map<NodeId, std::vector<Record>> added;
    QStringList jointNames;
    for (const ReachPlan& plan : plans) {
        // Limbs that share a bone each have a plan for it.
        const std::map<NodeId, std::vector<Record>> before = added;
        for (const auto& [id, hinge] : plan.joints) {
            if (!before.contains(id)) {
                added[id].push_back(hinge);
                jointNames << oneLine(hinge[joint::name]);
            }
        }
        added[plan.tip].push_back(plan.reach);
    }
    const QString title =
        Text::tr("Add %1 to %2").arg(translatedLabel(plans.front().reach.schema().label), nodesInWords(scene, tips));
    document.asOneUndoStep(title, [&] {
        document.insert(title, scene.endOf(worldId), targets);
        for (const auto& entry : added) {
            editParts(document, title, {entry.first}, Part::Animator,
                      [&entry](const Node&, std::vector<Record>& records) {
                          records.insert(records.end(), entry.second.begin(), entry.second.end());
                      });
        }
    });
    if (!scene.contains(targets.front().id)) {
        // The document has said why it took the edit back.
        return QString();
    }
    if (jointNames.size() > 8) {
        return Text::tr("Added %1 joints.").arg(jointNames.size());
    }
    return jointNames.isEmpty() ? QString() : Text::tr("Added the joints %1.").arg(jointNames.join(", "));
}

} // namespace orrery
