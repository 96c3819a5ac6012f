#include "core/gizmo/gizmo.h"

namespace orrery {

std::optional<Gizmo> Gizmo::on(const RoutePoint& point, const PosedScene& posed, const Projection& projection,
                               const Record& tools) {
    const NodeId id = point.route.animator().node;
    const Slot slot = posed.rig.slot(id);
    const Affine paneFromParent = posed.placementFrame(slot);
    // A point has no axes of its own, so its parent's stand for those.
    const Axes axes = tools[tools::axes];
    const bool isInParent = axes == Axes::Own || axes == Axes::Parent;
    const Affine paneFromGrid = isInParent ? paneFromParent : axes == Axes::World ? posed.pose[worldSlot] : Affine();
    const std::optional<Mat3> parentFromPane = inverted(paneFromParent.linear);
    const std::optional<Mat3> gridFromPane = inverted(paneFromGrid.linear);
    const Vec3 pivot = paneFromParent * point.place;
    if (!posed.shows(slot) || posed.table.isLocked(slot) || !parentFromPane || !gridFromPane ||
        !projection.toPixel(pivot)) {
        return std::nullopt;
    }
    return Gizmo{.node = id,
                 .tool = Tool::Move,
                 .frame = {.anchor = posed.frame, .anchorFromAxes = paneFromGrid.linear, .pivot = pivot},
                 .paneFromAxes = {paneFromGrid.linear, pivot},
                 .owner = worldId,
                 .onGrid = isInParent ? point.place : *gridFromPane * (pivot - paneFromGrid.origin),
                 .projection = projection,
                 .held = HeldPoint{point, isInParent ? Mat3(1.0) : *parentFromPane * paneFromGrid.linear}};
}

} // namespace orrery
