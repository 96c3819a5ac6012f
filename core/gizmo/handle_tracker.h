#pragma once

#include "core/gizmo/gizmo.h"

namespace orrery {

/// Turns the pointer's path into the amount that keeps the grabbed point of a handle under it.
class HandleTracker {
public:
    HandleTracker(const Gizmo& gizmo, const Handle& handle, const Vec2& pixel);

    /// A pixel that no point of the handle's line or plane lies under, past the horizon, changes nothing.
    void moveTo(const Vec2& pixel);

    /// For moving, in the work frame.
    const Vec3& shift() const { return shift_; }
    /// For turning. It counts whole turns too.
    double degrees() const { return degrees_; }
    double grabbedDegrees() const { return grabbedDegrees_; }
    /// For scaling. It stays above zero, so that crossing the centre mirrors nothing.
    double factor() const { return factor_; }

private:
    /// The point of the work frame under a pixel, on the line or the plane in which the handle works.
    std::optional<Vec3> pointUnder(const Vec2& pixel) const;
    std::optional<Vec3> pointOnAxis(const Vec2& pixel) const;
    std::optional<Vec3> pointOnPlane(const Vec2& pixel, const Vec3& normal) const;
    std::optional<double> angleUnder(const Vec2& pixel) const;
    void turnTo(const Vec2& pixel);
    void scaleTo(const Vec2& pixel);

    Gizmo gizmo_;
    Handle handle_;
    Vec2 grabbedPixel_;
    Vec3 grabbedPoint_;
    double grabbedDegrees_ = 0;
    bool edgeOn_ = false;

    Vec3 shift_{0.0};
    double degrees_ = 0;
    double factor_ = 1;
};

} // namespace orrery
