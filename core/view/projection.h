#pragma once

#include "core/scene/settings.h"
#include "core/view/camera.h"

namespace orrery {

struct Ray {
    Vec3 origin;
    /// Of length 1.
    Vec3 direction;
};

/// A camera's picture of a given size. Points are in the pane's frame, and pixels count from the top left.
///
/// In view space x is right, y is up, the camera looks along -z, and its distance to its target is 1. Numbers there
/// are small whatever the size of the scene, so they can become floats.
class Projection {
public:
    Projection(const Camera& camera, const Convention& convention, const Vec2& size);

    const Camera& camera() const { return camera_; }
    const Convention& convention() const { return convention_; }
    const Vec2& size() const { return size_; }

    /// The picture's right, its up and the way back to the viewer, as columns. Mirrored in a left-handed scene.
    const Mat3& axes() const { return axes_; }
    Vec3 eye() const { return camera_.target + axes_[2] * camera_.distance; }
    /// Half the picture's width and height in view space, at the target.
    Vec2 halfExtent() const { return Vec2(size_.x / size_.y, 1) * halfHeight_; }

    Vec3 toView(const Vec3& point) const;
    Affine toView(const Affine& paneFromObject) const;
    /// Nothing for a point behind the camera.
    std::optional<Vec2> toPixel(const Vec3& point) const;
    Ray rayThrough(const Vec2& pixel) const;
    /// The length that one pixel covers at this point.
    double unitsPerPixel(const Vec3& point) const;

private:
    Camera camera_;
    Convention convention_;
    Vec2 size_;
    Mat3 axes_;
    Mat3 viewFromPane_;
    double halfHeight_;
};

} // namespace orrery
