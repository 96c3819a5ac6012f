#include "ui/viewport/render/depth_range.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace orrery {
namespace {

/// A shader can still square it.
constexpr double closestNearPlane = 1e-17;
/// At this many times the near plane, 24 bits of ordinary depth resolve a thousandth of the distance.
constexpr double widestOrdinaryRange = 16'000;

} // namespace

DepthRange::DepthRange(const Projection& projection, double nearest, double farthest) {
    const Camera& camera = projection.camera();
    Vec2 planes(camera.orthographic ? usualNearPlane : std::clamp(nearest / 2, closestNearPlane, usualNearPlane),
                2 * farthest);
    if (camera.clip) {
        planes = glm::min(*camera.clip / camera.distance, Vec2(planes.y / 2, planes.y));
    }
    isDeep = planes.y > 2 * widestOrdinaryRange * planes.x;
    scale = {camera.orthographic ? 1 : 0, 1 / planes.x, 0.5 / std::log2(1 + planes.y / planes.x)};

    const Vec2 half = projection.halfExtent() * (camera.orthographic ? 1 : planes.x);
    // Floats would misplace the far plane of a deep picture, so it goes to infinity, and the shaders cut it off.
    clipFromView = camera.orthographic
                       ? glm::ortho(-half.x, half.x, -half.y, half.y, -planes.y, planes.y)
                       : glm::frustum(-half.x, half.x, -half.y, half.y, planes.x, isDeep ? 1e100 : planes.y);
}

} // namespace orrery
