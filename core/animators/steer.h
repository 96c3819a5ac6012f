#pragma once

#include "core/animators/animator.h"

namespace orrery {

namespace steer {
extern const Typed<double> speed;
extern const Typed<double> turnRate;
extern const Typed<double> jumpSpeed;
extern const AnimatorKind kind;
} // namespace steer

/// Drives a node from the keyboard, in its parent's frame.
struct Steer {
    /// How far the keys have taken the node.
    struct State {
        Vec3 offset{0.0};
        double heading = 0;
        double hopHeight = 0;
        double hopSpeed = 0;
    };

    Steer(const Record& animator, const Convention& convention);

    Affine applied(const State& state, const Affine& local) const;
    /// `forward` and `left` are 1, 0 or -1. The path is an exact arc, and so the same at any frame rate.
    void drive(State& state, const Affine& local, int forward, int left, double seconds) const;
    /// The jump of a node that does not fall: it comes back to the level that it left.
    void hop(State& state, bool jumps, double seconds) const;

    Convention convention;
    double speed;
    double turnRate;
    double jumpSpeed;
};

} // namespace orrery
