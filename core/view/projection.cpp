#include "core/view/projection.h"

#include "core/math/rotation.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr double nearestDepth = 1e-6;

Mat3 pictureAxes(const Camera& camera, const Convention& convention) {
    if (camera.axes) {
        return *camera.axes;
    }
    const SinCos yaw = sinCosDegrees(camera.yaw);
    const SinCos pitch = sinCosDegrees(camera.pitch);
    const Vec3 outward = convention.front() * yaw.cos + unitAxis(0) * yaw.sin;
    return {unitAxis(0) * yaw.cos - convention.front() * yaw.sin, convention.up() * pitch.cos - outward * pitch.sin,
            outward * pitch.cos + convention.up() * pitch.sin};
}

} // namespace

Projection::Projection(const Camera& camera, const Convention& convention, const Vec2& size)
    : camera_(camera), convention_(convention), size_(glm::max(size, 1.0)), axes_(pictureAxes(camera, convention)),
      viewFromPane_(glm::transpose(axes_) / camera.distance), halfHeight_(std::tan(glm::radians(camera.fov) / 2)) {}

Vec3 Projection::toView(const Vec3& point) const {
    return viewFromPane_ * (point - camera_.target) - unitAxis(2);
}

Affine Projection::toView(const Affine& paneFromObject) const {
    return {viewFromPane_ * paneFromObject.linear, toView(paneFromObject.origin)};
}

std::optional<Vec2> Projection::toPixel(const Vec3& point) const {
    const Vec3 view = toView(point);
    const double depth = camera_.orthographic ? 1 : -view.z;
    if (depth < nearestDepth || !isFinite(view)) {
        return std::nullopt;
    }
    return (Vec2(view.x, -view.y) / (halfExtent() * depth) + 1.0) * size_ / 2.0;
}

Ray Projection::rayThrough(const Vec2& pixel) const {
    const Vec2 flat = (2.0 * pixel / size_ - 1.0) * halfExtent();
    const Vec3 sideways = axes_ * Vec3(flat.x, -flat.y, 0);
    if (camera_.orthographic) {
        return {eye() + sideways * camera_.distance, -axes_[2]};
    }
    return {eye(), glm::normalize(sideways - axes_[2])};
}

double Projection::unitsPerPixel(const Vec3& point) const {
    const double depth = camera_.orthographic ? 1 : std::max(nearestDepth, -toView(point).z);
    return 2 * halfHeight_ * depth * camera_.distance / size_.y;
}

} // namespace orrery
