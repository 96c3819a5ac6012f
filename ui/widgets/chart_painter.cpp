#include "ui/widgets/chart_painter.h"

#include "core/math/box.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace orrery {
namespace {

bool canBePlotted(double value) {
    return std::abs(value) < 1e300;
}

QColor curveColor(const Series::Curve& curve, const Theme& theme) {
    return curve.axis ? theme.axes.at(*curve.axis) : theme.frameColor(curve.node);
}

} // namespace

ChartPainter::ChartPainter(const Series& series, const QSize& size, const QFont& font)
    : series_(series), size_(size), metrics_(font), lastTick_(std::max(1.0, series.ticks.back())) {
    area_ = QRectF(QPointF(), size)
                .adjusted(metrics_.horizontalAdvance(u'0') * 7, metrics_.height() + 8, -14, -metrics_.height() - 6);
    Box range;
    for (const Series::Curve& curve : series.curves) {
        for (const double value : curve.values) {
            if (canBePlotted(value)) {
                range.add(Vec3(value));
            }
        }
    }
    const double middle = range.center().x;
    const double half = std::max(0.0, range.halfSize().x);
    // Rounding in a value that never changes should not look like a curve.
    const double reach = half > 1e-6 * std::abs(middle) + 1e-10 ? 1.08 * half : std::max(1.0, std::abs(middle) / 2);
    low_ = middle - reach;
    high_ = middle + reach;
}

QPointF ChartPainter::pointOf(double tick, double value) const {
    return {area_.left() + area_.width() * tick / lastTick_,
            area_.bottom() - area_.height() * (value - low_) / (high_ - low_)};
}

double ChartPainter::tickAt(double x) const {
    return std::round(lastTick_ * std::clamp((x - area_.left()) / std::max(1.0, area_.width()), 0.0, 1.0));
}

void ChartPainter::paint(QPainter& painter, const Theme& theme, std::optional<double> present,
                         std::optional<double> pointed) const {
    painter.save();
    painter.fillRect(QRect({}, size_), theme.viewport);
    paintAxes(painter, theme);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < series_.curves.size(); ++index) {
        const Series::Curve& curve = series_.curves[index];
        // Where colours tell the axes apart, dashes tell the nodes.
        const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        painter.setPen(
            QPen(curveColor(curve, theme), 1.8, styles[curve.axis ? index / 3 % styles.size() : 0], Qt::FlatCap));
        QPolygonF run;
        for (std::size_t row = 0; row <= series_.ticks.size(); ++row) {
            if (row < series_.ticks.size() && canBePlotted(curve.values[row])) {
                run << pointOf(series_.ticks[row], curve.values[row]);
            } else {
                painter.drawPolyline(std::exchange(run, {}));
            }
        }
    }
    if (present) {
        present = std::min(*present, lastTick_);
        for (const auto& [tick, color] :
             {std::pair(pointed.value_or(*present), theme.faintText), std::pair(*present, theme.text)}) {
            painter.setPen(color);
            painter.drawLine(pointOf(tick, low_), pointOf(tick, high_));
        }
    }
    paintLegend(painter, theme, pointed ? pointed : present);
    painter.restore();
}

void ChartPainter::paintAxes(QPainter& painter, const Theme& theme) const {
    const double line = metrics_.height();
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
    const QString caption = Text::tr("time (s)");
    const double seconds = lastTick_ / series_.fps;
    const double timeStep = roundStep(seconds * 3.6 * line / area_.width());
    for (int count = 0; count * timeStep <= seconds && count < 100; ++count) {
        const double tick = count * timeStep * series_.fps;
        const bool isFree = pointOf(tick, 0).x() + 20 < area_.right() - metrics_.horizontalAdvance(caption);
        mark(pointOf(tick, low_), pointOf(tick, high_),
             {pointOf(tick, 0).x() - 40, area_.bottom() + 3, 80, isFree ? line : 0}, Qt::AlignHCenter,
             count * timeStep);
    }
    painter.drawText(QRectF(area_.left(), area_.bottom() + 3, area_.width() + 8, line), Qt::AlignRight, caption);
}

void ChartPainter::paintLegend(QPainter& painter, const Theme& theme, std::optional<double> tick) const {
    const auto row =
        std::ranges::lower_bound(series_.ticks.begin(), series_.ticks.end() - 1, std::floor(tick.value_or(0))) -
        series_.ticks.begin();
    QRectF room(8, 3, area_.right(), metrics_.height());
    const auto write = [&](const QString& name, const QString& number, const QColor& color) {
        const double width =
            metrics_.horizontalAdvance(name) + (number.isEmpty() ? 10
                                                                 : std::max(metrics_.horizontalAdvance(number) + 10,
                                                                            6 * metrics_.horizontalAdvance(u'0')));
        if (width < room.width()) {
            painter.setPen(color);
            painter.drawText(QRectF(room.right() - width, room.top(), width, room.height()), 0, name + number);
            room.setRight(room.right() - width);
        }
    };
    for (const Series::Curve& curve : series_.curves | std::views::reverse) {
        const double value = curve.values[row];
        write(("■ " + curve.name).trimmed() + u' ',
              !tick                  ? QString()
              : std::isfinite(value) ? roundedNumber(value, 2)
                                     : "–",
              curveColor(curve, theme));
    }
    if (tick) {
        write({}, Text::tr("%1 s").arg(roundedNumber(series_.ticks[row] / series_.fps, 2)), theme.faintText);
    }
    painter.setPen(theme.text);
    painter.drawText(room, 0, metrics_.elidedText(series_.title, Qt::ElideRight, static_cast<int>(room.width()) - 6));
}

} // namespace orrery
