#pragma once

#include "core/overlays/series.h"

#include <QFontMetrics>
#include <QPolygonF>

class QPainter;

namespace orrery {

struct Theme;

/// Paints a plot of a given size, for the Plots panel and for pictures alike.
class ChartPainter {
public:
    /// The series must outlive it. It shows the frames from the first of `ticks` to the second, or else all.
    ChartPainter(const Series& series, const QSize& size, const QFont& font, std::optional<Vec2> ticks = std::nullopt);

    /// With a `present` frame it has a playhead, and the values there or at the frame that is pointed at.
    void paint(QPainter& painter, const Theme& theme, std::optional<double> present,
               std::optional<double> pointed = std::nullopt) const;

    const QRectF& area() const { return area_; }
    QPointF pointOf(double tick, double value) const;
    /// That of a spike within a few pixels, or else of the nearest row.
    double tickAt(double x) const;

private:
    /// Of the rows in each column of pixels, it keeps the lowest and the highest.
    std::vector<std::size_t> rowsToDraw(const Series::Curve& curve) const;
    void fitValues();
    void paintAxes(QPainter& painter, const Theme& theme) const;
    void paintCurve(QPainter& painter, const Theme& theme, std::size_t index) const;
    void paintLegend(QPainter& painter, const Theme& theme, std::optional<double> tick) const;

    const Series& series_;
    QSize size_;
    QFontMetrics metrics_;
    QRectF area_;
    double firstTick_;
    double lastTick_;
    double low_ = 0;
    double high_ = 0;
    /// By curve.
    std::vector<std::vector<std::size_t>> rows_;
};

} // namespace orrery
