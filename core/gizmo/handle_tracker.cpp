#include "core/gizmo/handle_tracker.h"

#include "core/math/roundoff.h"

namespace orrery {
namespace {

/// A ring that faces the viewer less than this has too little plane to point at.
constexpr double leastFacing = 0.15;
constexpr double smallestFactor = 0.01;
/// The centre has no distance to take a ratio of, so there this many pixels to the right or up double the size.
constexpr double pixelsToDouble = 80;

} // namespace

HandleTracker::HandleTracker(const Gizmo& gizmo, const Handle& handle, const Vec2& pixel)
    : gizmo_(gizmo), handle_(handle), grabbedPixel_(pixel), grabbedPoint_(pointUnder(pixel).value_or(Vec3(0))) {
    if (gizmo.tool == Tool::Rotate) {
        edgeOn_ = gizmo.facing(gizmo.ringBasis(handle)[0]) < leastFacing;
        grabbedDegrees_ = angleUnder(pixel).value_or(gizmo.frontOf(handle));
    }
}

std::optional<Vec3> HandleTracker::pointUnder(const Vec2& pixel) const {
    if (handle_.kind == Handle::Kind::Axis) {
        return pointOnAxis(pixel);
    }
    const bool hasOwnPlane = handle_.kind == Handle::Kind::Plane || handle_.kind == Handle::Kind::Ring;
    return pointOnPlane(pixel, hasOwnPlane ? unitAxis(handle_.axis) : gizmo_.pictureNormal());
}

std::optional<Vec3> HandleTracker::pointOnAxis(const Vec2& pixel) const {
    const Projection& projection = gizmo_.projection;
    const Vec3& center = gizmo_.paneFromAxes.origin;
    const double unit = magnitude(gizmo_.paneFromAxes.linear[handle_.axis]);
    const Vec3 direction = gizmo_.paneFromAxes.linear[handle_.axis] / unit;
    // The pointer is first put on the axis as it is drawn, so that straying to the side does not move anything.
    const Vec2 start = gizmo_.centerPixel();
    const Vec2 drawn = glm::normalize(
        projection.toPixel(center + direction * projection.unitsPerPixel(center)).value_or(start) - start);
    const Ray ray = projection.rayThrough(start + drawn * glm::dot(pixel - start, drawn));
    const Vec3 toEye = ray.origin - center;
    const double cos = glm::dot(direction, ray.direction);
    const double along = (glm::dot(direction, toEye) - cos * glm::dot(ray.direction, toEye)) / (1 - cos * cos);
    return projection.toPixel(center + direction * along) ? std::optional(unitAxis(handle_.axis) * (along / unit))
                                                          : std::nullopt;
}

std::optional<Vec3> HandleTracker::pointOnPlane(const Vec2& pixel, const Vec3& normal) const {
    const Mat3 axesFromPane = inverted(gizmo_.paneFromAxes.linear).value();
    const Ray ray = gizmo_.projection.rayThrough(pixel);
    const Vec3 origin = axesFromPane * (ray.origin - gizmo_.paneFromAxes.origin);
    const Vec3 direction = axesFromPane * ray.direction;
    Vec3 point = origin - direction * (glm::dot(origin, normal) / glm::dot(direction, normal));
    point -= normal * glm::dot(point, normal);
    return gizmo_.projection.toPixel(gizmo_.paneFromAxes * point) ? std::optional(point) : std::nullopt;
}

std::optional<double> HandleTracker::angleUnder(const Vec2& pixel) const {
    if (edgeOn_) {
        // The pointer rolls the ring's near side like a wheel, and past its ends keeps it turning.
        const double front = gizmo_.frontOf(handle_);
        const std::vector<Vec2> nearSide = gizmo_.arc(handle_, front - 90, front + 90);
        const Vec2 half = (nearSide.back() - nearSide.front()) / 2.0;
        const double share = glm::dot(pixel - gizmo_.centerPixel(), half) / glm::dot(half, half);
        const double onRing = std::clamp(share, -0.95, 0.95);
        return front + glm::degrees(std::asin(onRing) + (share - onRing));
    }
    const std::optional<Vec3> point = pointUnder(pixel);
    const Mat3 basis = gizmo_.ringBasis(handle_);
    return point ? std::optional(glm::degrees(std::atan2(glm::dot(*point, basis[2]), glm::dot(*point, basis[1]))))
                 : std::nullopt;
}

void HandleTracker::moveTo(const Vec2& pixel) {
    if (gizmo_.tool == Tool::Rotate) {
        turnTo(pixel);
    } else if (gizmo_.tool == Tool::Scale) {
        scaleTo(pixel);
    } else if (const std::optional<Vec3> point = pointUnder(pixel)) {
        // Digits finer than the pointer can give would only clutter the fields.
        const double finest = gizmo_.projection.unitsPerPixel(gizmo_.paneFromAxes * *point) / 2;
        for (int axis = 0; axis < 3; ++axis) {
            shift_[axis] =
                roundedBelow((*point - grabbedPoint_)[axis], finest / magnitude(gizmo_.paneFromAxes.linear[axis]));
        }
    }
}

void HandleTracker::turnTo(const Vec2& pixel) {
    if (const std::optional<double> angle = angleUnder(pixel); angle && std::isfinite(*angle)) {
        const double turned = *angle - grabbedDegrees_;
        degrees_ = roundedBelow(edgeOn_ ? turned : degrees_ + std::remainder(turned - degrees_, 360.0), 0.1);
    }
}

void HandleTracker::scaleTo(const Vec2& pixel) {
    const Vec2 center = gizmo_.centerPixel();
    double factor = factor_;
    if (handle_.kind == Handle::Kind::Center) {
        factor = std::exp2(glm::dot(pixel - grabbedPixel_, Vec2(1, -1)) / pixelsToDouble);
    } else if (handle_.kind == Handle::Kind::OuterRing) {
        factor = glm::distance(pixel, center) / glm::distance(grabbedPixel_, center);
    } else if (const std::optional<Vec3> point = pointUnder(pixel)) {
        factor = (*point)[handle_.axis] / grabbedPoint_[handle_.axis];
    }
    factor_ = std::isfinite(factor) ? std::max(smallestFactor, roundedBelow(factor, 0.001)) : factor_;
}

} // namespace orrery
