#pragma once

#include "core/physics/sweep.h"

namespace orrery {

/// One step of a node that falls, in the world's frame.
struct FallStep {
    BallMotion operator()(BallMotion ball) const;

    const Sweep& sweep;
    double gravity;
    double seconds;
    /// Where the node would be without falling or following, at the last step and at this one.
    Vec3 lastGoal;
    Vec3 goal;
    /// Set for a follower.
    std::optional<double> followShare;
    /// How much of the goal's move comes from an ancestor that moves its support too, and so must not count twice.
    Vec3 inherited;
    bool hasChangedSize;
    /// Zero unless it is told to jump.
    double jumpSpeed;
    /// Those that it gives way to.
    std::span<const Ball> earlierBalls;
};

} // namespace orrery
