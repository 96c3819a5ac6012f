#pragma once

#include "core/scene/node.h"
#include "core/scene/settings.h"

namespace orrery {

/// An animator named for what the user wants, set up to move visibly and to loop in a timeline of the default length.
struct AnimatorPreset {
    const char* key;
    const char* label;
    const char* help;
    Record (*make)(const Node& node, const Convention& convention);
    /// It is a plain function of time, and needs no keys, joints or other nodes.
    bool isPlain = true;
};

const std::vector<AnimatorPreset>& animatorPresets();

} // namespace orrery
