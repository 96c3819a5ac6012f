#pragma once

#include "core/shapes/surface.h"

#include <QVarLengthArray>

#include <functional>
#include <memory>
#include <span>

namespace orrery {

/// One solid shape, over one step.
struct Solid {
    /// The matrices take the surface to the world.
    void place(const Affine& atStart, const Affine& atEnd);
    /// Where it is when this share of the step has passed.
    Affine at(double share) const;

    std::shared_ptr<const Surface> surface;
    /// Its node's place in the tree's order.
    int owner = 0;
    Affine before = {};
    Affine now = {};
    /// All that it passes through.
    Box reach = {};
    /// No point of it goes farther than this.
    double travel = 0;
};

/// How far a point goes that is fixed in a frame, as that goes from one matrix to another.
Vec3 carriedShift(const Affine& before, const Affine& now, const Vec3& point);

struct Ball {
    Vec3 center;
    double radius;
};

struct BallMotion {
    Vec3 position{0.0};
    Vec3 velocity{0.0};
    /// The solid that holds it up, or -1.
    int support = -1;
    /// It is pressed against something too steep to stand on.
    bool blocked = false;
    /// From its centre to where it touches its support.
    Vec3 foot{0.0};
};

/// Moves a ball among solids, in strides too short to cross any surface. It keeps no state.
struct Sweep {
    enum class Time { WholeStep, EndOfStep };

    /// Takes the ball as far as it can go, sliding along what it meets. A ball with a support is not lifted by a steep
    /// slope. One that is crushed stays where it was.
    BallMotion moved(BallMotion ball, const Vec3& shift, Time time = Time::EndOfStep) const;
    /// A ball that starts inside a solid comes out by the nearest way. It also finds the ball's support.
    BallMotion freed(BallMotion ball) const;

    /// A ball that has grown comes out of what it touches.
    BallMotion eased(BallMotion ball) const;
    /// No solid moves within reach of a ball that is here.
    bool isStillAround(const Vec3& position) const;

    std::span<const Solid> solids;
    /// True for the owner of a solid that the ball carries, and so never meets.
    std::function<bool(int owner)> carries;
    double radius;
    Vec3 up;

    using Nearby = QVarLengthArray<int, 16>;
    Nearby solidsIn(const Box& box) const;
    /// False if there is no room for the ball.
    bool pushOut(BallMotion& ball, const Nearby& nearby, double share, bool stood) const;
};

} // namespace orrery
