#pragma once

#include "core/eval/evaluator.h"
#include "core/io/common/format.h"

namespace orrery {

/// A node's motion as glTF can hold it: T * R * S, and then a second rotation if it has shear.
struct Baked {
    /// Its parent or, if it goes its own way while that has no inverse, the world.
    Slot base;
    /// From 0.
    std::vector<float> seconds;
    /// Three or four numbers for each time.
    std::vector<float> translation;
    std::vector<float> rotation;
    std::vector<float> scale;
    /// Empty if the node never has shear.
    std::vector<float> innerRotation;
};

/// `axes` takes the scene's axes to glTF's. It samples between frames where a turn is too fast to be followed
/// otherwise.
Baked bake(const Scene& scene, const Evaluator& evaluator, Slot slot, const TickRange& frames, const Mat3& axes);

} // namespace orrery
