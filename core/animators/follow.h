#pragma once

#include "core/animators/animator.h"

namespace orrery {

/// The node trails its parent instead of riding on it.
namespace follow {
extern const Typed<double> rate;
extern const AnimatorKind kind;

/// The share of the distance to its goal that a follower closes in one step.
double sharePerStep(const Record& animator, double fps);
} // namespace follow

} // namespace orrery
