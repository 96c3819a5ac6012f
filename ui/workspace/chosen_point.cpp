#include "ui/workspace/chosen_point.h"

#include "ui/workspace/workspace.h"

namespace orrery {

std::optional<Route> currentRoute(Workspace& workspace) {
    const Scene& scene = workspace.scene();
    const NodeId id = workspace.selection().current();
    if (!scene.contains(id) || scene.node(id).animators.empty()) {
        return std::nullopt;
    }
    const Rig& rig = workspace.compiled().rig();
    return Route::of(scene, rig, rig.slot(id));
}

std::optional<RoutePoint> chosenPoint(Workspace& workspace) {
    const std::optional<int> index = workspace.selection().point();
    const std::optional<Route> route = index ? currentRoute(workspace) : std::nullopt;
    // Undo may have taken the last one away.
    return route ? std::optional(RoutePoint::of(*route, std::min(*index, route->size() - 1))) : std::nullopt;
}

void bringPathIntoView(Workspace& workspace) {
    const std::optional<Route> route = currentRoute(workspace);
    const Workspace::View view = workspace.activeView();
    const Result<PosedScene> posed =
        posedSceneOf(workspace.compiled(), {.chosenFrame = view.frame}, workspace.clock().moment());
    // A pane that looks through a camera is meant to stay so.
    if (!route || !posed || view.projection.camera().clip) {
        return;
    }
    const Affine paneFromParent = posed->placementFrame(posed->rig.slot(route->animator().node));
    for (int index = 0; index < route->size(); ++index) {
        const std::optional<Vec2> pixel = view.projection.toPixel(paneFromParent * route->point(index));
        if (!pixel || *pixel != glm::clamp(*pixel, Vec2(0), view.projection.size())) {
            emit workspace.commandRequested(QStringLiteral("frame-all"));
            return;
        }
    }
}

void addPoint(Workspace& workspace, const RoutePoint& point) {
    const Scene& scene = workspace.scene();
    workspace.report(
        workspace.document().setValues(point.titleToPlace(scene), point.editsToPlace(scene, point.place)).map([&] {
            workspace.selection().choosePoint(point.index);
        }));
}

bool removeChosenPoint(Workspace& workspace) {
    const std::optional<RoutePoint> point = chosenPoint(workspace);
    if (!point) {
        return false;
    }
    const Scene& scene = workspace.scene();
    workspace.report(point->editsToRemove(scene)
                         .and_then([&](const std::vector<ValueEdit>& edits) {
                             return workspace.document().setValues(point->titleToRemove(scene), edits);
                         })
                         .map([&] {
                             const std::optional<Route> left = currentRoute(workspace);
                             workspace.selection().choosePoint(left ? std::optional(std::max(0, point->index - 1))
                                                                    : std::nullopt);
                         }));
    return true;
}

} // namespace orrery
