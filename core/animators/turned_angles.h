#pragma once

#include "core/animators/keyframes.h"

namespace orrery {

/// Turns the whole motion of a track of angles in its parent's frame. Where no angles do that with the same keys, it
/// becomes a track of quaternions, with enough keys to stay within a hundredth of a degree.
void turnAngleKeys(Record& animator, const Mat3& turn, RotationOrder order);

} // namespace orrery
