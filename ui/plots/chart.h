#pragma once

#include "ui/widgets/chart_painter.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

namespace orrery {

/// One plot over the part of the timeline that is shown. It has the values under the pointer, and a drag scrubs.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart(Workspace& workspace, LiveRecord& plot);

    /// A long one first has only some frames, until another thread has worked out the rest.
    const Series& series();
    /// With all its rows.
    Series wholeSeries() const;
    QPointF pointOf(double tick, double value);
    QImage picture(const QSize& size);
    void goToPeak();

signals:
    /// The rest of the rows have come.
    void refined();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isWhole() const { return overlays::isWhole(plot_.values(), workspace_.scene()); }
    ChartPainter painterFor(const Series& series, const QSize& size) const;
    const ChartPainter& chartPainter();
    void outdate();
    void refine();
    void take(std::shared_ptr<const Series> series);

    Workspace& workspace_;
    LiveRecord& plot_;
    /// These two are nothing while they are out of date.
    std::shared_ptr<const Series> series_;
    std::optional<ChartPainter> painter_;
    bool isDraft_ = false;
    /// Once the draft is refined.
    bool seeksPeak_ = false;
    std::optional<double> hoveredTick_;
    QTimer refineSoon_;
    BackgroundJob refining_;
};

} // namespace orrery
