#include "ui/plots/chart.h"

#include "ui/theme/theme.h"
#include "ui/workspace/pan_zoom.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery {
namespace {

constexpr double mostDraftRows = 1500;
constexpr double mostDraftSteps = 20'000;

} // namespace

Chart::Chart(Workspace& workspace, LiveRecord& plot) : workspace_(workspace), plot_(plot) {
    setAccessibleName(tr("Plot"));
    setMouseTracking(true);
    setMinimumSize(260, 110);
    refineSoon_.setSingleShot(true);
    refineSoon_.setInterval(100);
    connect(&refineSoon_, &QTimer::timeout, this, &Chart::refine);
    connect(&workspace.document(), &Document::changed, this, &Chart::outdate);
    connect(&workspace.take(), &Take::changed, this, &Chart::outdate);
    connect(&workspace.tools(), &LiveRecord::changed, this, &Chart::outdate);
    connect(&plot, &LiveRecord::changed, this, &Chart::outdate);
    connect(&workspace.clock(), &Clock::moved, this, [this] { update(); });
    connect(&workspace.timeRange(), &TimeRange::changed, this, [this] { painter_.reset(); });
    PanZoom::addTo(*this, workspace.timeRange(), [this] {
        const QRectF area = isWhole() ? chartPainter().area() : rect();
        return TimeAxis{workspace_.timeRange().shown(), area.left(), area.right()};
    });
}

void Chart::outdate() {
    refineSoon_.stop();
    refining_.stop();
    seeksPeak_ = false;
    take(nullptr);
}

void Chart::take(std::shared_ptr<const Series> series) {
    painter_.reset();
    series_ = std::move(series);
    isDraft_ = false;
    update();
}

const Series& Chart::series() {
    if (!series_) {
        auto draft = std::make_shared<Series>(workspace_.scene(), plot_.values(), workspace_.tools()[tools::angles]);
        const Evaluator& evaluator = workspace_.compiled().evaluator();
        const double length = workspace_.clock().length();
        const double reach = std::min(length, std::floor(evaluator.ticksWithin(mostDraftSteps)));
        isDraft_ = !draft->sample(evaluator, reach, mostDraftRows) || reach < length ||
                   workspace_.compiled().lastGuessedTick();
        series_ = std::move(draft);
        if (isDraft_) {
            refineSoon_.start();
        }
    }
    return *series_;
}

void Chart::refine() {
    refining_.start([this, draft = series_, rig = workspace_.compiled().rig(), input = workspace_.compiled().input(),
                     length = workspace_.clock().length()](const std::atomic_bool& stop) {
        const auto whole = std::make_shared<Series>(*draft);
        whole->sample(Evaluator(rig, input), length, Series::mostRows, &stop);
        return [this, whole] {
            take(whole);
            if (std::exchange(seeksPeak_, false)) {
                goToPeak();
            }
            emit refined();
        };
    });
}

Series Chart::wholeSeries() const {
    return series_ && !isDraft_ ? *series_
                                : Series(workspace_.scene(), workspace_.exact().evaluator(), plot_.values(),
                                         workspace_.tools()[tools::angles], workspace_.clock().length());
}

ChartPainter Chart::painterFor(const Series& series, const QSize& size) const {
    const auto [first, last] = workspace_.timeRange().shown();
    return {series, size, font(), Vec2(first, last)};
}

const ChartPainter& Chart::chartPainter() {
    return painter_ ? *painter_ : painter_.emplace(painterFor(series(), size()));
}

QPointF Chart::pointOf(double tick, double value) {
    return chartPainter().pointOf(tick, value);
}

QImage Chart::picture(const QSize& size) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    painter.setFont(font());
    painterFor(wholeSeries(), size).paint(painter, Theme::current(), std::nullopt);
    return image;
}

void Chart::goToPeak() {
    const auto [first, last] = workspace_.timeRange().shown();
    if (const std::optional<double> peak = series().peakBetween(first, last); isDraft_) {
        seeksPeak_ = true;
    } else if (peak) {
        workspace_.clock().pauseAt(*peak);
    }
}

void Chart::paintEvent(QPaintEvent*) {
    if (isWhole()) {
        QPainter painter(this);
        chartPainter().paint(painter, Theme::current(), workspace_.clock().moment().tick, hoveredTick_);
    }
}

void Chart::resizeEvent(QResizeEvent*) {
    painter_.reset();
}

void Chart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (!isWhole()) {
        return;
    }
    const double tick = chartPainter().tickAt(event->position().x());
    // While a button is down, the values are those of the playhead.
    hoveredTick_ = event->buttons() == Qt::NoButton ? std::optional(tick) : std::nullopt;
    if (event->buttons().testFlag(Qt::LeftButton)) {
        // Only a recording's samples are worth stopping at between frames.
        workspace_.clock().pauseAt(workspace_.scene().replay() ? tick : std::round(tick));
    }
    update();
}

void Chart::leaveEvent(QEvent*) {
    hoveredTick_.reset();
    update();
}

} // namespace orrery
