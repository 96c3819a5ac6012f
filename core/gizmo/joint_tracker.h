#pragma once

#include "core/scene/change.h"
#include "core/view/posed_scene.h"
#include "core/view/projection.h"

namespace orrery {

/// Sets a joint so that a grabbed point of a shape comes as near to the pointer as the joint lets it.
class JointTracker {
public:
    /// For the shape under the pixel, and the nearest node at or above its own that has a joint.
    static std::optional<JointTracker> at(const PosedScene& posed, const Projection& projection, const Vec2& pixel);

    /// Of a node's several joints, the first move picks the one that goes most that way. With `tools`, it snaps.
    void moveTo(const Vec2& pixel, const Record* tools);
    void set(double value);

    /// The joint that is set by hand. A joint that mimics is moved through that.
    const Address& address() const { return handles_.front().joint.source; }
    const Record& record() const { return handles_.front().source; }
    double value() const { return value_; }
    /// The pixels that the grabbed point can go through, and where it is now.
    std::vector<Vec2> path() const;
    std::optional<Vec2> pixel() const { return pixelAt(handles_.front(), value_); }
    /// Set if the joint takes the pane's own frame along.
    const std::optional<HeldView>& heldView() const { return heldView_; }

private:
    struct JointHandle {
        Joint joint;
        Record source;
        Factor factor;
        Affine paneFromFactor;
        /// The grabbed point, before the factor acts on it.
        Vec3 point;
        double start;
        /// A change of the source's value that is large to the eye, and yet nearly straight.
        double stride;
    };

    explicit JointTracker(const Projection& projection) : projection_(projection) {}
    void addHandles(const PosedScene& posed, Slot slot, const Vec3& grabbed);
    std::optional<Vec2> pixelAt(const JointHandle& handle, double value) const;
    Vec2 pixelsPerUnit(const JointHandle& handle, double value) const;

    Projection projection_;
    std::vector<JointHandle> handles_;
    std::optional<HeldView> heldView_;
    /// Where the pointer has led the joint, before rounding or snapping.
    double followed_ = 0;
    double value_ = 0;
};

} // namespace orrery
