#include "core/view/navigation.h"

#include <algorithm>
#include <cmath>

namespace orrery {

Camera orbited(const Projection& projection, const Vec2& pixels) {
    constexpr double degreesPerPixel = 0.4;
    Camera camera = projection.camera();
    camera.yaw = std::remainder(camera.yaw - pixels.x * degreesPerPixel, 360.0);
    camera.pitch = std::clamp(camera.pitch + pixels.y * degreesPerPixel, -90.0, 90.0);
    return camera;
}

Camera panned(const Projection& projection, const Vec2& pixels) {
    Camera camera = projection.camera();
    camera.target += projection.axes() * Vec3(-pixels.x, pixels.y, 0) * projection.unitsPerPixel(camera.target);
    return camera;
}

Camera zoomed(const Projection& projection, const Vec2& pixel, double factor) {
    const double before = projection.camera().distance;
    const double after = std::clamp(before * factor, nearestCamera, farthestCamera);
    Camera camera = panned(projection, (projection.size() / 2.0 - pixel) * (1 - after / before));
    camera.distance = after;
    return camera;
}

Camera seenFrom(Camera camera, const Vec3& direction, const Convention& convention) {
    const Vec2 ground(direction.x, glm::dot(direction, convention.front()));
    camera.yaw = ground == Vec2(0) ? 0 : glm::degrees(std::atan2(ground.x, ground.y));
    camera.pitch = glm::degrees(std::atan2(direction[convention.upIndex()], std::hypot(ground.x, ground.y)));
    return camera;
}

} // namespace orrery
