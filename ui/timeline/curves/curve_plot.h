#pragma once

#include "ui/timeline/curves/curve_model.h"

#include <QRectF>

namespace orrery {

/// The values from the foot of the plot to its head, as they are shown.
struct ValueSpan {
    double low = -1;
    double high = 1;

    double length() const { return high - low; }
    bool operator==(const ValueSpan&) const = default;
};

/// One part of one key.
struct KeyPoint {
    KeyTrack track;
    double seconds;
    int part;
};

struct TangentHandle {
    KeyPoint key;
    /// -1 before the key, and 1 after it.
    int side;
    QPointF from;
    QPointF to;
    /// The curve has no corner at the key, so the other side turns with this one.
    bool isPaired;
};

/// Where the curves are in the widget, and what is under the pointer.
struct CurvePlot {
    double xOf(double seconds) const { return time.xOf(seconds * fps); }
    double secondsAt(double x) const { return time.tickAt(x) / fps; }
    double yOfShown(double shown) const;
    double shownAt(double y) const;
    double yOf(const PlottedTrack& track, double value) const { return yOfShown(track.notation.shown(value)); }
    QPointF pointOf(const PlottedTrack& track, std::size_t key, int part) const;
    /// A round step between lines of the grid.
    double valueStep() const;
    /// The indexes of the keys between two places, from the first to one past the last.
    std::pair<std::size_t, std::size_t> keysBetween(const PlottedTrack& track, double left, double right) const;

    /// Of keys that lie on each other, one that is chosen or on a curve that moves wins.
    std::optional<KeyPoint> keyAt(const QPointF& point) const;
    /// The point of the nearest curve, straight above or below, if one is within this many pixels.
    std::optional<KeyPoint> curveAt(const QPointF& point, double reach) const;
    KeyChoice keysIn(const QRectF& box) const;
    /// Those of the chosen keys, unless they are too many to tell apart.
    std::vector<TangentHandle> tangentHandles() const;
    std::optional<TangentHandle> tangentAt(const QPointF& point) const;
    /// The bar along the foot that moves and stretches the chosen keys in time. It is null unless their times differ.
    QRectF timeBar() const;

    const CurveModel& model;
    /// The ruler is above it, and the values are written to its left.
    QRectF area;
    TimeAxis time;
    ValueSpan values;
    double fps;
};

/// The span that holds the shown curves, or with `onlyChosen` their chosen keys. It is empty if there are none.
std::optional<ValueSpan> spanOfCurves(const CurveModel& model, bool onlyChosen);

} // namespace orrery
