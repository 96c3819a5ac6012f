#pragma once

#include "core/edit/placement_solver.h"

namespace orrery {

/// Takes a part of an arm somewhere else by setting the arm's joints or, where a reach sets those, by moving its
/// target.
class ArmMove {
public:
    /// Nothing for a node that is placed by its own values. Only joints that move it in `frame` are used.
    static std::optional<ArmMove> of(const Scene& scene, const Evaluator& evaluator, const Moment& moment, NodeId id,
                                     bool turns, NodeId frame = worldId);

    /// A shift, or a turn about the origin, in some axes.
    struct Motion {
        Affine worldFromAxes;
        Vec3 shift{0.0};
        Vec3 axis{1, 0, 0};
        double degrees = 0;
    };
    /// What is left, where the arm could not go all the way. The points are in the world.
    struct Gap {
        Vec3 tip;
        Vec3 goal;
        ReachSolution solution;
        QStringList atLimits;
    };
    struct Moved {
        std::vector<ValueEdit> edits;
        std::optional<Gap> gap = std::nullopt;
    };
    /// The joints follow the motion all the way, so they change little as it does. With `mayJump` they take any other
    /// values that get there, if those do not.
    Moved by(const Motion& motion, bool mayJump) const;

    NodeId id() const { return id_; }
    /// The highest node that moves.
    NodeId top() const { return top_; }
    /// The target that it moves, or the world if it sets joints.
    NodeId target() const { return target_ ? target_->solver.id : worldId; }

private:
    struct Target {
        PlacementSolver solver;
        Affine worldFromParent;
        /// Where it is taken from. Out of reach that is the tip, so that the tip goes just where it is sent.
        Vec3 start;
        /// Set if it has axes to give: the turn in the world from its own to the tip's.
        std::optional<Mat3> toTipAxes;
    };

    std::vector<ValueEdit> targetMoved(const Affine& worldMotion) const;

    NodeId id_ = worldId;
    NodeId top_ = worldId;
    ReachMatch match_ = ReachMatch::Position;
    KinematicChain chain_;
    /// By variable.
    std::vector<Address> joints_;
    QStringList names_;
    std::vector<double> values_;
    std::optional<Target> target_;
};

} // namespace orrery
