#pragma once

#include "core/animators/animator.h"

namespace orrery {

/// Plain functions of time, set up to move visibly and to loop in a timeline of the default length.
const std::vector<AnimatorPreset>& wavePresets();

/// Those that kinds give for themselves.
const std::vector<AnimatorPreset>& otherPresets();

/// The name of the preset that it is most like, or with none its kind and what it drives, as in "Linear: move".
QString animatorName(const Record& animator);

} // namespace orrery
