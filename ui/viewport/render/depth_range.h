#pragma once

#include "core/view/projection.h"

namespace orrery {

/// In view space, where the camera's target is at depth 1.
inline constexpr double usualNearPlane = 0.01;

/// How the depths of one picture go into the depth buffer.
struct DepthRange {
    /// Unless the camera has planes of its own, it takes in these depths of view space.
    DepthRange(const Projection& projection, double nearest, double farthest);

    glm::mat4 clipFromView{};
    /// The range is too wide for OpenGL's own depth, so the shaders write one, which is slower.
    bool isDeep = false;
    /// As in depth.glsl.
    glm::vec3 scale{};

    bool operator==(const DepthRange&) const = default;
};

} // namespace orrery
