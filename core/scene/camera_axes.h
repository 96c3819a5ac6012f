#pragma once

#include "core/scene/node.h"
#include "core/scene/settings.h"

namespace orrery {

enum class CameraAxes { Graphics, Optical };

namespace nodes {
extern const Typed<CameraAxes> cameraAxes;
}

/// How a camera's picture lies in its node's own frame.
struct LensAxes {
    Vec3 right;
    Vec3 up;
    /// The way that it looks.
    Vec3 ahead;

    /// As a projection has them: right, up and back to the viewer.
    Mat3 picture() const { return {right, up, 0.0 - ahead}; }
};

/// Optical axes are the same in every scene, so in a left-handed one their picture is the mirror image of a pane's.
LensAxes lensAxesOf(const Node& node, const Convention& convention);

} // namespace orrery
