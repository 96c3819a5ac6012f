#pragma once

#include "core/gizmo/route_marks.h"

#include <QRectF>

class QPainter;

namespace orrery {

/// These paint over a pane's picture, which has the curve itself.

void paintRouteMarks(QPainter& painter, const RouteMarks& marks, bool withBuds);

/// A disc for a path's point, a plus for one that it can gain, and a diamond for a key.
void paintRouteMark(QPainter& painter, const RouteMarks::Mark& mark, bool isLit);

/// The parts of the picture that the marks cover.
std::vector<QRectF> roomOf(const RouteMarks& marks);

} // namespace orrery
