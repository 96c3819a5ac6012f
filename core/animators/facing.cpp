#include "core/animators/facing.h"

#include "core/scene/camera_axes.h"

namespace orrery {

Vec3 facingOf(const Node& node, const Convention& convention) {
    return node.isCamera() ? lensAxesOf(node, convention).ahead : convention.forward();
}

Vec3 ownUpOf(const Node& node, const Convention& convention, const Vec3& axis) {
    // A graphics camera's y comes out of the plain rule, with either up axis.
    const Vec3 up = node.values.isInitial(nodes::cameraAxes) ? convention.up() : lensAxesOf(node, convention).up;
    if (glm::cross(axis, up) != Vec3(0)) {
        return up;
    }
    return unitAxis(up.y != 0 ? 2 : 1);
}

std::optional<Vec3> aimedAxisOf(const Record& animator) {
    const Typed<Vec3>* axis = kindOfAnimator(animator).aimedAxis;
    return axis && axis->offered(animator) && animator[*axis] != Vec3(0) ? std::optional(animator[*axis])
                                                                         : std::nullopt;
}

} // namespace orrery
