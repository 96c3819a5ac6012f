#pragma once

#include "core/gizmo/route_point.h"

/// The point of a path, or the position key, that has the handles in place of the current node.
namespace orrery {

class Workspace;

std::optional<Route> currentRoute(Workspace& workspace);
std::optional<RoutePoint> chosenPoint(Workspace& workspace);

/// Frames the whole scene, unless the active pane shows all the points of the current node's path.
void bringPathIntoView(Workspace& workspace);

/// Puts a new point in its path, and chooses it.
void addPoint(Workspace& workspace, const RoutePoint& point);
/// False if none is chosen. The point before it is chosen next, so that another Delete does not take the node.
bool removeChosenPoint(Workspace& workspace);

} // namespace orrery
