#include "core/view/lens.h"

#include "core/scene/camera_axes.h"
#include "core/view/navigation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace orrery {

Camera lensOf(const Node& node, const Convention& convention) {
    const double nearest = node.values[nodes::nearClip];
    const double farthest = std::max(node.values[nodes::farClip], nearest * 1.001);
    const double distance =
        std::clamp(std::min(std::sqrt(nearest * farthest), 40 * nearest), nearestCamera, farthestCamera);
    const LensAxes axes = lensAxesOf(node, convention);
    // The yaw and pitch are for when the user turns the view away from the lens.
    return seenFrom({.target = axes.ahead * distance,
                     .distance = distance,
                     .fov = node.values[nodes::fov],
                     .clip = Vec2(nearest, farthest),
                     .axes = axes.picture()},
                    -axes.ahead, convention);
}

std::optional<Camera> lensOf(const Scene& scene, const PaneState& pane) {
    const Node& node = scene.node(pane.frame(scene));
    return node.isCamera() && pane.options[panes::throughCamera] ? std::optional(lensOf(node, scene.convention()))
                                                                 : std::nullopt;
}

Affine viewFromPane(const Projection& projection) {
    const Mat3 linear = glm::transpose(projection.axes());
    return {linear, -(linear * projection.eye())};
}

glm::dmat4 clipFromView(const Projection& projection) {
    const Camera& camera = projection.camera();
    const Vec2 clip = camera.clip.value_or(Vec2(0.01, 100) * camera.distance);
    const Vec2 half = projection.halfExtent() * (camera.orthographic ? camera.distance : clip.x);
    return camera.orthographic ? glm::ortho(-half.x, half.x, -half.y, half.y, clip.x, clip.y)
                               : glm::frustum(-half.x, half.x, -half.y, half.y, clip.x, clip.y);
}

} // namespace orrery
