#pragma once

#include "core/math/affine.h"

#include <span>
#include <vector>

namespace orrery {

/// baseFromTip = links[0].before * joint 0 * links[1].before * joint 1 * ... * tip. Turns are in degrees.
struct KinematicChain {
    struct Link {
        /// It may scale, shear and mirror.
        Affine before;
        /// It turns about its axis, or else slides along it. The axis has length 1.
        bool turns;
        Vec3 axis;
        /// The joint stands at multiplier * values[variable] + offset, so several links may share a variable.
        int variable;
        double multiplier = 1;
        double offset = 0;
    };
    /// Either may be infinite.
    struct Limits {
        double minimum;
        double maximum;
    };

    Affine baseFromTip(std::span<const double> values) const;

    std::vector<Link> links;
    Affine tip;
    /// By variable.
    std::vector<Limits> limits;
};

enum class ReachMatch { Position, Pose, Aim };

/// In the chain's base.
struct ReachGoal {
    ReachMatch match = ReachMatch::Position;
    Vec3 position{0.0};
    /// For a pose: a rotation, which the tip's axes come to have once their scale is dropped.
    Mat3 axes{1.0};
    /// For an aim: the direction of the tip's own that points at the position.
    Vec3 aimAxis{0, 0, 1};
    /// For a position: the middle of the chain bends toward this point.
    std::optional<Vec3> pole = std::nullopt;
};

struct ReachSolution {
    /// By variable. They are finite, and within the limits.
    std::vector<double> values;
    /// What is left, in units and in degrees. A position has no angle, and an aim no distance.
    double distance = 0;
    double angle = 0;
    /// To within 1e-6 units and radians.
    bool isReached = false;
};

/// Goes from `start` as near as it can, position before axes. The answer depends on nothing but the arguments, and
/// changes smoothly with them away from limits and singular poses.
ReachSolution solveReach(const KinematicChain& chain, const ReachGoal& goal, std::span<const double> start);
/// The same, and then from other starts until the goal is reached. They are the same on every run.
ReachSolution solveReachWithRestarts(const KinematicChain& chain, const ReachGoal& goal, std::span<const double> start);

} // namespace orrery
