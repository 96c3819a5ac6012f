#include "ui/plots/chart.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace orrery {

namespace {

constexpr double shownSamples = 1500;

/// The least of 1, 2, 5, 10, 20 and so on that is no less than this.
double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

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
    const Evaluator& evaluator = workspace_.compiled().evaluator();
    const double length = workspace_.clock().length();
    const double last = std::min(length, Motion{evaluator, 1, worldId, worldId}.farthestAhead());
    return {workspace_.scene(),
            evaluator,
            plot_.values(),
            workspace_.tools()[tools::angles],
            last,
            std::max(1.0, std::ceil(last / most))};
}

const Series& Chart::series() {
    if (!series_) {
        series_ = sampled(shownSamples);
        Box range;
        for (const Vec3& value : series_->values) {
            for (int line = 0; line < series_->names.size(); ++line) {
                if (std::abs(value[line]) < 1e300) {
                    range.add(Vec3(value[line]));
                }
            }
        }
        const double middle = range.center().x;
        const double half = std::max(0.0, range.halfSize().x);
        // Rounding in a value that never changes should not look like a curve.
        const double reach = half > 1e-6 * std::abs(middle) + 1e-10 ? 1.08 * half : std::max(1.0, std::abs(middle) / 2);
        low_ = middle - reach;
        high_ = middle + reach;
        lastTick_ = std::max(1.0, series_->ticks.back());
    }
    return *series_;
}

QPointF Chart::pointOf(double tick, double value) const {
    return {area_.left() + area_.width() * tick / lastTick_,
            area_.bottom() - area_.height() * (value - low_) / (high_ - low_)};
}

QColor Chart::colorOf(int line) const {
    return series_->names.size() == 1 ? Theme::current().frameColor(plot_[overlays::node])
                                      : Theme::current().axes.at(line);
}

QImage Chart::picture(const QSize& size) {
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    QPainter painter(&image);
    painter.setFont(font());
    paint(painter, size, false);
    update();
    return image;
}

void Chart::paintEvent(QPaintEvent*) {
    if (overlays::isWhole(plot_.values(), workspace_.scene())) {
        QPainter painter(this);
        paint(painter, size(), true);
    }
}

void Chart::paint(QPainter& painter, const QSize& size, bool isLive) {
    const Series& all = series();
    const Theme& theme = Theme::current();
    const int line = fontMetrics().height();
    area_ = QRectF(QPointF(), size).adjusted(fontMetrics().horizontalAdvance(u'0') * 7, line + 8, -14, -line - 6);
    painter.fillRect(QRect({}, size), theme.viewport);
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < all.names.size(); ++index) {
        painter.setPen(QPen(colorOf(index), 1.8));
        for (std::size_t row = 1; row < all.ticks.size(); ++row) {
            if (std::abs(all.values[row - 1][index]) < 1e300 && std::abs(all.values[row][index]) < 1e300) {
                painter.drawLine(pointOf(all.ticks[row - 1], all.values[row - 1][index]),
                                 pointOf(all.ticks[row], all.values[row][index]));
            }
        }
    }
    const double present = std::min(workspace_.clock().moment().tick, lastTick_);
    for (const auto& [tick, color] :
         {std::pair(hoveredTick_.value_or(present), theme.faintText), std::pair(present, theme.text)}) {
        painter.setPen(isLive ? color : Qt::transparent);
        painter.drawLine(pointOf(tick, low_), pointOf(tick, high_));
    }
    paintLegend(painter, isLive ? std::optional(hoveredTick_.value_or(present)) : std::nullopt);
}

void Chart::paintAxes(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const double line = fontMetrics().height();
    const auto mark = [&](const QPointF& from, const QPointF& to, const QRectF& room, int alignment, double number) {
        painter.setPen(number == 0 ? theme.faintText : withAlpha(theme.border, 0.7));
        painter.drawLine(from, to);
        painter.setPen(theme.faintText);
        painter.drawText(room, alignment, significantNumber(withoutRoundoff(number)));
    };
    const double valueStep = roundStep((high_ - low_) * 0.95 * line / area_.height());
    for (int count = 0; (std::ceil(low_ / valueStep) + count) * valueStep <= high_ && count < 100; ++count) {
        const double value = (std::ceil(low_ / valueStep) + count) * valueStep;
        mark(pointOf(0, value), pointOf(lastTick_, value),
             {0, pointOf(0, value).y() - line / 2, area_.left() - 5, line}, Qt::AlignRight | Qt::TextDontClip, value);
    }
    const QString caption = tr("time (s)");
    const double seconds = lastTick_ / series_->fps;
    const double timeStep = roundStep(seconds * 60 / area_.width());
    for (int count = 0; count * timeStep <= seconds && count < 100; ++count) {
        const double tick = count * timeStep * series_->fps;
        const bool isFree = pointOf(tick, 0).x() + 20 < area_.right() - fontMetrics().horizontalAdvance(caption);
        mark(pointOf(tick, low_), pointOf(tick, high_),
             {pointOf(tick, 0).x() - 40, area_.bottom() + 3, 80, isFree ? line : 0}, Qt::AlignHCenter,
             count * timeStep);
    }
    painter.drawText(QRectF(area_.left(), area_.bottom() + 3, area_.width() + 8, line), Qt::AlignRight, caption);
}

void Chart::paintLegend(QPainter& painter, std::optional<double> tick) const {
    const Series& all = *series_;
    const auto row = std::ranges::lower_bound(all.ticks.begin(), all.ticks.end() - 1, std::floor(tick.value_or(0))) -
                     all.ticks.begin();
    QRectF room(8, 3, area_.right(), fontMetrics().height());
    const auto write = [&](const QString& text, const QColor& color, int digits) {
        painter.setPen(color);
        const double width =
            std::max(fontMetrics().horizontalAdvance(text) + 10, fontMetrics().horizontalAdvance(u'0') * digits);
        painter.drawText(QRectF(room.right() - width, room.top(), width, room.height()), 0, text);
        room.setRight(room.right() - width);
    };
    for (auto index = static_cast<int>(all.names.size()); index-- > 0;) {
        const double value = all.values[row][index];
        const QString name = all.names.size() == 1 ? QStringLiteral("■") : "■ " + all.names[index];
        write(tick ? name + u' ' + (std::isfinite(value) ? roundedNumber(value, 2) : "–") : name, colorOf(index),
              tick ? 9 : 0);
    }
    if (tick) {
        write(tr("%1 s").arg(roundedNumber(all.ticks[row] / all.fps, 2)), Theme::current().faintText, 7);
    }
    painter.setPen(Theme::current().text);
    painter.drawText(room, 0, fontMetrics().elidedText(all.title, Qt::ElideRight, static_cast<int>(room.width()) - 6));
}

void Chart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    hoveredTick_ = std::round(
        lastTick_ * std::clamp((event->position().x() - area_.left()) / std::max(1.0, area_.width()), 0.0, 1.0));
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
