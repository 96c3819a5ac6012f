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
    QPointF pointOf(double tick, double value);
    QImage picture(const QSize& size);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Workspace& workspace_;
    LiveRecord& plot_;
    /// Nothing while it is out of date.
    std::optional<Series> series_;
    std::optional<double> hoveredTick_;
};

} // namespace orrery
