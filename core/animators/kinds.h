#pragma once

#include "core/animators/wave.h"

namespace orrery {

namespace linear {
extern const Typed<double> rate;
extern const WaveKind kind;
} // namespace linear

/// The sine and the triangle, which have the same parameters.
namespace periodic {
extern const Typed<double> amplitude;
extern const Typed<double> period;
extern const Typed<double> phase;
extern const WaveKind sine;
extern const WaveKind triangle;
} // namespace periodic

namespace bounce {
extern const Typed<double> speed;
extern const Typed<double> gravity;
extern const Typed<double> restitution;
extern const WaveKind kind;
} // namespace bounce

/// Constraints that write the same aspect of a node act in this order.
const std::vector<const AnimatorKind*>& animatorKinds();

} // namespace orrery
