#pragma once

#include "core/animators/motion_builder.h"

/// Steering, following and falling. On one node, each changes what the others do.
namespace orrery {

inline constexpr double usualGravity = 9.8;

namespace steer {
extern const Typed<double> speed;
extern const Typed<double> turnRate;
extern const Typed<double> jumpSpeed;
extern const AnimatorKind kind;
} // namespace steer

namespace follow {
extern const Typed<double> rate;
extern const AnimatorKind kind;

/// The share of the distance to its goal that the node closes in one step, if it follows.
std::optional<double> sharePerStep(const MotionBuilder& motion);
} // namespace follow

namespace fall {
extern const Typed<double> radius;
extern const Typed<double> gravity;
extern const AnimatorKind kind;
} // namespace fall

} // namespace orrery
