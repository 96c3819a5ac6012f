#pragma once

#include "core/overlays/series.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace orrery {

/// One plot over the timeline. It shows the values under the pointer, and a drag scrubs.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(Workspace& workspace, LiveRecord& plot);

    const Series& series();
    /// At every frame, unless there are more than `most`.
    Series sampled(double most) const;
    QPointF pointOf(double tick, double value) const;
    QImage picture(const QSize& size);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void paint(QPainter& painter, const QSize& size, bool isLive);
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter, std::optional<double> tick) const;
    QColor colorOf(int line) const;

    Workspace& workspace_;
    LiveRecord& plot_;
    /// Nothing while it is out of date.
    std::optional<Series> series_;
    double low_ = 0;
    double high_ = 1;
    double lastTick_ = 1;
    QRectF area_;
    std::optional<double> hoveredTick_;
};

} // namespace orrery
