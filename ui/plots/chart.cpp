#include "ui/plots/chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/chart_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery {

Chart::Chart(Workspace& workspace, LiveRecord& plot) : workspace_(workspace), plot_(plot) {
    setAccessibleName(tr("Plot"));
    setMouseTracking(true);
    setMinimumSize(260, 110);
    const auto outdate = [this] {
        series_.reset();
        update();
    };
    connect(&workspace.document(), &Document::changed, this, outdate);
    connect(&workspace.take(), &Take::changed, this, outdate);
    connect(&workspace.tools(), &LiveRecord::changed, this, outdate);
    connect(&plot, &LiveRecord::changed, this, outdate);
    connect(&workspace.clock(), &Clock::moved, this, [this] { update(); });
}

Series Chart::sampled(double most) const {
    return {workspace_.scene(),
            workspace_.compiled().evaluator(),
            plot_.values(),
            workspace_.tools()[tools::angles],
            workspace_.clock().length(),
            most};
}

const Series& Chart::series() {
    if (!series_) {
        series_ = sampled(ChartPainter::mostSamples);
    }
    return *series_;
}

QPointF Chart::pointOf(double tick, double value) {
    return ChartPainter(series(), size(), font()).pointOf(tick, value);
}

QImage Chart::picture(const QSize& size) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    painter.setFont(font());
    ChartPainter(series(), size, font()).paint(painter, Theme::current(), std::nullopt);
    return image;
}

void Chart::paintEvent(QPaintEvent*) {
    if (overlays::isWhole(plot_.values(), workspace_.scene())) {
        QPainter painter(this);
        ChartPainter(series(), size(), font())
            .paint(painter, Theme::current(), workspace_.clock().moment().tick, hoveredTick_);
    }
}

void Chart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (!overlays::isWhole(plot_.values(), workspace_.scene())) {
        return;
    }
    hoveredTick_ = ChartPainter(series(), size(), font()).tickAt(event->position().x());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        workspace_.clock().setPlaying(false);
        workspace_.clock().seek(*hoveredTick_);
    }
    update();
}

void Chart::leaveEvent(QEvent*) {
    hoveredTick_.reset();
    update();
}

} // namespace orrery
