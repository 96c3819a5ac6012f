#pragma once

#include "ui/timeline/curves/curve_plot.h"

class QPainter;

namespace orrery {

/// All that stays the same while the scene plays: the grid, the limits, the curves and their keys.
void paintCurves(QPainter& painter, const CurvePlot& plot, const QRectF& whole);
/// The playhead, and the numbers of the frames that it leaves clear.
void paintRuler(QPainter& painter, const CurvePlot& plot);

} // namespace orrery
