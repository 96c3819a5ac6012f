#include "core/edit/arm_move.h"

#include "core/edit/arms.h"
#include "core/eval/reach_gap.h"
#include "core/math/roundoff.h"

namespace orrery {

namespace {

/// With as many, a tool can keep its axes while it moves.
constexpr std::size_t jointsForAPose = 6;

/// Nothing if the axes have no inverse.
std::optional<Affine> inWorld(const ArmMove::Motion& motion, double share) {
    const Affine& axes = motion.worldFromAxes;
    const std::optional<Mat3> inverse = inverted(axes.linear);
    if (!inverse) {
        return std::nullopt;
    }
    const Mat3 turn =
        motion.degrees == 0 ? Mat3(1.0) : axes.linear * rotationAbout(motion.axis, motion.degrees * share) * *inverse;
    return Affine{turn, axes.origin - turn * axes.origin + axes.linear * motion.shift * share};
}

/// The reach that sets some of the chain's joints at this moment. One on the node itself comes first.
std::optional<ReachState> reachThatDrives(const Evaluator& evaluator, const JointChain& chain, const Moment& moment) {
    std::optional<ReachState> found;
    for (const ReachState& reach : evaluator.reachesAt(moment)) {
        const bool shares = std::ranges::find_first_of(reach.joints, chain.joints) != reach.joints.end();
        if (reach.weight > 0 && shares && (!found || reach.tip == chain.nodes.back())) {
            found = reach;
        }
    }
    return found;
}

} // namespace

std::optional<ArmMove> ArmMove::of(const Scene& scene, const Evaluator& evaluator, const Moment& moment, NodeId id,
                                   bool turns, NodeId frame) {
    const Rig& rig = evaluator.rig();
    const Slot slot = rig.slot(id);
    const JointChain chain = chainSeenFrom(rig, slot, topOfLimb(rig, slot), rig.slot(frame));
    if (chain.joints.empty() || rig.isMovedByConstraint(slot)) {
        return std::nullopt;
    }
    const std::optional<ReachState> reach = reachThatDrives(evaluator, chain, moment);
    const bool isTipOfReach = reach && reach->tip == slot && (turns || reach->match != ReachMatch::Aim);
    if (!isTipOfReach && !isOnArm(evaluator, slot, moment)) {
        return std::nullopt;
    }
    ArmMove move;
    move.id_ = id;
    move.top_ = rig.id(chain.nodes.front());
    if (!reach) {
        move.match_ = turns || chain.joints.size() >= jointsForAPose ? ReachMatch::Pose : ReachMatch::Position;
        move.chain_ = chain.kinematicsAt(evaluator, moment);
        for (const int index : chain.joints) {
            const Joint& joint = rig.joints()[index];
            move.joints_.push_back(joint.address);
            move.names_ << joint::shownName(scene, joint.address);
            move.values_.push_back(evaluator.jointValue(joint, moment));
        }
        return move;
    }
    // A foot that is only placed by its reach is still turned by its own values.
    if (turns && reach->match == ReachMatch::Position && rig.isWithin(slot, reach->tip)) {
        return std::nullopt;
    }
    const auto worldOf = [&](Slot other) {
        return evaluator.transform(rig.id(other), worldId, moment).value_or(Affine());
    };
    const Affine tip = worldOf(reach->tip);
    const Affine target = worldOf(reach->target);
    move.target_ = {PlacementSolver(scene, evaluator, rig.id(reach->target), moment),
                    evaluator.placementFrame(reach->target, moment).value_or(worldOf(rig.parent(reach->target))),
                    reach->match == ReachMatch::Aim ? target.origin : tip.origin, std::nullopt};
    if (reach->match == ReachMatch::Pose && turns) {
        move.target_->toTipAxes = rigidRotation(tip.linear).value_or(Mat3(1.0)) *
                                  glm::transpose(rigidRotation(target.linear).value_or(Mat3(1.0)));
    }
    return move;
}

std::vector<ValueEdit> ArmMove::targetMoved(const Affine& worldMotion) const {
    const auto& [solver, worldFromParent, start, toTipAxes] = *target_;
    std::vector<ValueEdit> edits;
    if (const std::optional<Mat3> parentFromWorld = inverted(worldFromParent.linear)) {
        const Vec3 origin = *parentFromWorld * (worldMotion * start - worldFromParent.origin);
        solver.addEdits(edits, toTipAxes ? solver.mapped(*parentFromWorld * worldMotion.linear * *toTipAxes *
                                                             worldFromParent.linear,
                                                         origin, solver.placement.rotation)
                                         : solver.shiftedBy(origin - solver.local().origin));
    }
    return edits;
}

ArmMove::Moved ArmMove::by(const Motion& motion, bool mayJump) const {
    const std::optional<Affine> whole = inWorld(motion, 1);
    if (!whole || (motion.shift == Vec3(0) && motion.degrees == 0)) {
        return {};
    }
    if (target_) {
        return {targetMoved(*whole)};
    }
    const Affine start = chain_.baseFromTip(values_);
    const int steps = static_cast<int>(std::clamp(std::abs(motion.degrees) / 20, 6.0, 40.0));
    ReachGoal goal{.match = match_};
    ReachSolution solution{values_};
    for (int step = 1; step <= steps; ++step) {
        const Affine wanted = *inWorld(motion, static_cast<double>(step) / steps) * start;
        goal.position = wanted.origin;
        goal.axes = rigidRotation(wanted.linear).value_or(Mat3(1.0));
        solution = solveReach(chain_, goal, solution.values);
    }
    if (!solution.isReached && mayJump) {
        const ReachSolution other = solveReachWithRestarts(chain_, goal, values_);
        solution = other.isReached ? other : solution;
    }
    Moved moved;
    for (std::size_t variable = 0; variable < joints_.size(); ++variable) {
        const double value = solution.values[variable];
        const double tidy = withoutRoundoff(value, values_[variable], 1e3 * std::max(1e-3, std::abs(value)));
        const auto [minimum, maximum] = chain_.limits[variable];
        moved.edits.push_back({joints_[variable], &joint::value, std::clamp(tidy, minimum, maximum)});
    }
    if (!solution.isReached) {
        moved.gap = {chain_.baseFromTip(solution.values).origin, goal.position, solution,
                     namesAtLimits(chain_, solution.values, names_)};
    }
    return moved;
}

} // namespace orrery
