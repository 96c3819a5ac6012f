#pragma once

#include "core/animators/animator.h"

namespace orrery {

/// Plain functions of time, set up to move visibly and to loop in a timeline of the default length.
const std::vector<AnimatorPreset>& wavePresets();

/// Those that kinds give for themselves.
const std::vector<AnimatorPreset>& otherPresets();

} // namespace orrery
