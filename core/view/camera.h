#pragma once

#include "core/math/affine.h"

namespace orrery {

/// A viewpoint in a pane's own frame. It circles its target, and stays upright.
struct Camera {
    Vec3 target{0.0};
    /// Degrees from the front toward +x.
    double yaw = 25;
    /// Degrees above the ground.
    double pitch = 25;
    double distance = 10;
    /// The vertical field of view in degrees. An orthographic camera shows as much at its target.
    double fov = 35;
    bool orthographic = false;
    /// The near and far planes of a camera node. Any other camera sees all there is.
    std::optional<Vec2> clip = std::nullopt;
    /// A camera node need not be upright, so it gives its picture's axes, as a projection has them.
    std::optional<Mat3> axes = std::nullopt;
};

inline constexpr double nearestCamera = 1e-30;
inline constexpr double farthestCamera = 1e30;

} // namespace orrery
