#pragma once

#include "core/eval/rig.h"
#include "core/motion/moment.h"

namespace orrery {

class Evaluator;

/// The joints that a solver may set to move one node.
struct JointChain {
    /// Those on the way from `from` down to the tip, apart from those that are held or taken. A mimic stands for its
    /// leader. There are none if `from` is not above the tip.
    JointChain(const Rig& rig, Slot tip, Slot from = worldSlot,
               const std::function<bool(int joint)>& isTaken = nullptr);

    /// Those of one of its nodes. With `originOnly`, the tip's end where its origin is settled.
    std::span<const Factor> factorsOf(const Rig& rig, Slot slot, bool originOnly) const;
    using ValueOf = std::function<glm::dvec4(Slot slot, const Factor& factor)>;
    /// `base` is the frame that the first node is placed in.
    KinematicChain kinematics(const Rig& rig, const Affine& base, const ValueOf& valueOf,
                              bool originOnly = false) const;
    /// In the world, with all else as it is at this moment.
    KinematicChain kinematicsAt(const Evaluator& evaluator, const Moment& moment) const;

    /// From the highest with such a joint down to the tip.
    std::vector<Slot> nodes;
    /// By variable: an index into the rig's joints.
    std::vector<int> joints;
    /// The node, if there is one, that a constraint places without regard to the joints above it.
    std::optional<Slot> cutAt;
};

/// How a reach has come out at one moment.
struct ReachState {
    Slot tip = worldSlot;
    Slot target = worldSlot;
    ReachMatch match = ReachMatch::Position;
    /// At 0 nothing is solved, and it counts as reached.
    double weight = 0;
    /// By variable: an index into the rig's joints.
    std::vector<int> joints = {};
    /// Its values have the weight in them, and its gap has not.
    ReachSolution solution = {};
    /// Those of `joints` that the solver has put at a limit.
    std::vector<int> atLimits = {};
};

} // namespace orrery
