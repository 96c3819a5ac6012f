#pragma once

#include "core/overlays/series.h"

#include <QFontMetrics>
#include <QRectF>

class QPainter;

namespace orrery {

struct Theme;

/// Paints a plot of a given size, for the Plots panel and for pictures alike.
class ChartPainter {
public:
    /// The series must outlive it.
    ChartPainter(const Series& series, const QSize& size, const QFont& font);

    /// With a `present` frame it has a playhead, and the values there or at the frame that is pointed at.
    void paint(QPainter& painter, const Theme& theme, std::optional<double> present,
               std::optional<double> pointed = std::nullopt) const;

    QPointF pointOf(double tick, double value) const;
    double tickAt(double x) const;

    /// So many are drawn.
    static constexpr double mostSamples = 1500;

private:
    void paintAxes(QPainter& painter, const Theme& theme) const;
    void paintLegend(QPainter& painter, const Theme& theme, std::optional<double> tick) const;

    const Series& series_;
    QSize size_;
    QFontMetrics metrics_;
    QRectF area_;
    double low_;
    double high_;
    double lastTick_;
};

} // namespace orrery
