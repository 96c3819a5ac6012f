#pragma once

#include "ui/timeline/curves/curve_plot.h"

/// What dragging does in the curve editor. Each keeps the plot as it was at the press.
namespace orrery {

/// Hears where the pointer has come to.
using CurveDrag = std::function<void(const QPointF& point, Qt::KeyboardModifiers modifiers)>;

/// Moves the chosen keys. The one that is held goes from frame to frame. Shift keeps them to one direction, and Ctrl
/// puts the held one on a line of the grid.
CurveDrag keyDrag(CurveModel& model, const CurvePlot& plot, const KeyPoint& held, const QPointF& start);
/// Ctrl turns this side of the key alone.
CurveDrag tangentDrag(CurveModel& model, const CurvePlot& plot, const TangentHandle& handle);
/// `side` is -1 or 1 for an end of the time bar, which stretches the keys, and 0 for its middle, which moves them.
CurveDrag timeBarDrag(CurveModel& model, const CurvePlot& plot, int side, double startX);

/// Previews the chosen keys, which ran over `from`, as they would be over `to`. Stretched keys land on whole frames.
Outcome previewKeysOver(CurveModel& model, const TickSpan& from, const TickSpan& to);

} // namespace orrery
