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
    return curve.axis ? theme.axes.at(*curve.axis) : theme.frameColor(curve.node + curve.joint);
}

} // namespace

ChartPainter::ChartPainter(const Series& series, const QSize& size, const QFont& font, std::optional<Vec2> ticks)
    : series_(series), size_(size), metrics_(font), firstTick_(ticks ? ticks->x : 0),
      lastTick_(ticks ? ticks->y : std::max(1.0, series.ticks.back())) {
    area_ = QRectF(QPointF(), size)
                .adjusted(metrics_.horizontalAdvance(u'0') * 7, metrics_.height() + 8, -14, -metrics_.height() - 6);
    std::ranges::transform(series.curves, std::back_inserter(rows_), std::bind_front(&ChartPainter::rowsToDraw, this));
    fitValues();
}

std::vector<std::size_t> ChartPainter::rowsToDraw(const Series::Curve& curve) const {
    const auto [first, last] = series_.rowsOver(firstTick_, lastTick_);
    const double ticksPerColumn = (lastTick_ - firstTick_) / std::max(1.0, area_.width());
    std::vector<std::size_t> rows;
    for (std::size_t row = first; row <= last;) {
        std::size_t lowest = row;
        std::size_t highest = row;
        const bool isPlotted = canBePlotted(curve.values[row]);
        for (const double end = series_.ticks[row] + ticksPerColumn;
             ++row < last && series_.ticks[row] < end && canBePlotted(curve.values[row]) == isPlotted;) {
            lowest = curve.values[row] < curve.values[lowest] ? row : lowest;
            highest = curve.values[row] > curve.values[highest] ? row : highest;
        }
        rows.push_back(std::min(lowest, highest));
        rows.insert(rows.end(), lowest != highest, std::max(lowest, highest));
    }
    return rows;
}

void ChartPainter::fitValues() {
    Box range;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Series::Curve& curve = series_.curves[index];
        std::ranges::for_each(curve.limits, [&](double limit) { range.add(Vec3(canBePlotted(limit) ? limit : 0)); });
        for (const std::size_t row : rows_[index]) {
            if (canBePlotted(curve.values[row])) {
                range.add(Vec3(curve.values[row]));
            }
        }
    }
    const double middle = range.low.x <= range.high.x ? range.center().x : 0;
    const double half = std::max(0.0, range.halfSize().x);
    // Rounding in a value that never changes should not look like a curve.
    const double reach = half > 1e-6 * std::abs(middle) + 1e-10 ? 1.08 * half : std::max(1.0, std::abs(middle) / 2);
    low_ = middle - reach;
    high_ = middle + reach;
}

QPointF ChartPainter::pointOf(double tick, double value) const {
    return {area_.left() + area_.width() * (tick - firstTick_) / (lastTick_ - firstTick_),
            area_.bottom() - area_.height() * (value - low_) / (high_ - low_)};
}

double ChartPainter::tickAt(double x) const {
    constexpr double nearPixels = 4;
    const double ticksPerPixel = (lastTick_ - firstTick_) / std::max(1.0, area_.width());
    const double tick = std::clamp(firstTick_ + (x - area_.left()) * ticksPerPixel, firstTick_, lastTick_);
    const auto [before, after] = series_.rowsOver(tick, tick);
    std::size_t found = tick - series_.ticks[before] < series_.ticks[after] - tick ? before : after;
    const auto [first, last] = series_.rowsOver(tick - nearPixels * ticksPerPixel, tick + nearPixels * ticksPerPixel);
    double tallest = 0.1 * (high_ - low_);
    for (const Series::Curve& curve : series_.curves) {
        for (std::size_t row = first + 1; row < last; ++row) {
            const double value = curve.values[row];
            const auto [least, most] = std::minmax(curve.values[first], curve.values[last]);
            if (const double height = std::max(value - most, least - value); height > tallest) {
                tallest = height;
                found = row;
            }
        }
    }
    // The rows of a draft are far apart.
    return std::abs(series_.ticks[found] - tick) <= std::max(1.0, nearPixels * ticksPerPixel) ? series_.ticks[found]
                                                                                              : std::round(tick);
}

void ChartPainter::paint(QPainter& painter, const Theme& theme, std::optional<double> present,
                         std::optional<double> pointed) const {
    painter.save();
    painter.fillRect(QRect({}, size_), theme.viewport);
    paintAxes(painter, theme);
    paintLegend(painter, theme, pointed ? pointed : present);
    painter.setClipRect(area_.adjusted(-1, -2, 1, 2), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < series_.curves.size(); ++index) {
        paintCurve(painter, theme, index);
    }
    if (present) {
        for (const auto& [tick, color] :
             {std::pair(pointed.value_or(*present), theme.faintText), std::pair(*present, theme.text)}) {
            painter.setPen(color);
            painter.drawLine(pointOf(tick, low_), pointOf(tick, high_));
        }
    }
    painter.restore();
}

void ChartPainter::paintCurve(QPainter& painter, const Theme& theme, std::size_t index) const {
    const Series::Curve& curve = series_.curves[index];
    painter.setPen(QPen(withAlpha(curveColor(curve, theme), 0.7), 1, Qt::DashLine));
    for (const double limit : curve.limits) {
        painter.drawLine(pointOf(firstTick_, limit), pointOf(lastTick_, limit));
    }
    // Where colours tell the axes apart, dashes tell the nodes.
    const std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    // A wide line that goes up and down in every column takes Qt a hundred times as long.
    const bool isDense = static_cast<double>(rows_[index].size()) > area_.width();
    QPen pen(curveColor(curve, theme), isDense ? 1 : 1.8, styles[curve.axis ? index / 3 % styles.size() : 0],
             Qt::FlatCap);
    pen.setCosmetic(isDense);
    painter.setPen(pen);
    QPolygonF run;
    for (const std::size_t row : rows_[index]) {
        if (canBePlotted(curve.values[row])) {
            run << pointOf(series_.ticks[row], curve.values[row]);
        } else {
            painter.drawPolyline(std::exchange(run, {}));
        }
    }
    painter.drawPolyline(run);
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
        mark(pointOf(firstTick_, value), pointOf(lastTick_, value),
             {0, pointOf(0, value).y() - line / 2, area_.left() - 5, line}, Qt::AlignRight | Qt::TextDontClip, value);
    }
    const QString caption = Text::tr("time (s)");
    const double timeStep = roundStep((lastTick_ - firstTick_) / series_.fps * 4.2 * line / area_.width());
    const double start = std::ceil(firstTick_ / series_.fps / timeStep);
    for (int count = 0; (start + count) * timeStep * series_.fps <= lastTick_ && count < 100; ++count) {
        const double tick = (start + count) * timeStep * series_.fps;
        const bool isFree = pointOf(tick, 0).x() + 20 < area_.right() - metrics_.horizontalAdvance(caption);
        mark(pointOf(tick, low_), pointOf(tick, high_),
             {pointOf(tick, 0).x() - 40, area_.bottom() + 3, 80, isFree ? line : 0}, Qt::AlignHCenter,
             (start + count) * timeStep);
    }
    painter.drawText(QRectF(area_.left(), area_.bottom() + 3, area_.width() + 8, line), Qt::AlignRight, caption);
}

void ChartPainter::paintLegend(QPainter& painter, const Theme& theme, std::optional<double> tick) const {
    // Zoomed in, the numbers need more digits to tell one sample from the next.
    const auto decimalsFor = [](double span) { return std::clamp(static_cast<int>(2.5 - std::log10(span)), 2, 6); };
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
        const double value = tick > series_.ticks.back() ? NAN : series_.valueAt(curve, tick.value_or(0));
        write(("■ " + curve.name).trimmed() + u' ',
              !tick                  ? QString()
              : std::isfinite(value) ? roundedNumber(value, decimalsFor(high_ - low_))
                                     : "–",
              curveColor(curve, theme));
    }
    if (tick) {
        write({},
              Text::tr("%1 s").arg(
                  roundedNumber(*tick / series_.fps, decimalsFor((lastTick_ - firstTick_) / series_.fps / 10))),
              theme.faintText);
    }
    painter.setPen(theme.text);
    painter.drawText(room, 0, metrics_.elidedText(series_.title, Qt::ElideRight, static_cast<int>(room.width()) - 6));
}

} // namespace orrery
