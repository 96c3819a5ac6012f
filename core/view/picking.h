#pragma once

#include "core/view/projection.h"
#include "core/view/sight.h"

namespace orrery {

/// A point of a shape, in the pane's frame.
struct SurfaceHit {
    Slot slot;
    Vec3 point;
};

/// The nearest surface under a pixel, on the triangles that are drawn. Locked nodes let the pointer through.
std::optional<SurfaceHit> surfaceAt(const Sight& sight, const Projection& projection, const Vec2& pixel);

/// The node that a click on this pixel means: one without a shape whose axes start there, or else the nearest shape.
std::optional<NodeId> nodeAt(const Sight& sight, const Projection& projection, const Vec2& pixel);

} // namespace orrery
