#pragma once

#include "core/view/posed_scene.h"
#include "core/view/projection.h"

namespace orrery {

/// A point of a shape.
struct SurfaceHit {
    Slot slot;
    /// In the node's frame, as is the normal, which has length 1 and may point either way.
    Vec3 point;
    Vec3 normal;
};

/// The nearest surface under a pixel, on the triangles that are drawn. Locked nodes let the pointer through,
/// and so do those that are true in `ignored`, which is by slot.
std::optional<SurfaceHit> surfaceAt(const PosedScene& posed, const Projection& projection, const Vec2& pixel,
                                    const std::vector<bool>& ignored = {});

/// The node that a click on this pixel means: one without a shape whose axes start there, or else the nearest shape.
/// If the node that was picked last is glass there, it is the one behind that.
std::optional<NodeId> nodeAt(const PosedScene& posed, const Projection& projection, const Vec2& pixel,
                             NodeId pickedLast = worldId);

/// The nodes that are not locked and are drawn, even in part or behind others, in the box between two pixels.
std::vector<NodeId> nodesInBox(const PosedScene& posed, const Projection& projection, const Vec2& corner,
                               const Vec2& opposite);

} // namespace orrery
