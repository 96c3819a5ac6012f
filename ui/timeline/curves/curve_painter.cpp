#include "ui/timeline/curves/curve_painter.h"

#include "core/animators/joint.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <bit>
#include <ranges>

namespace orrery {

namespace {

/// With more curves than this they are hairlines, which are many times quicker to draw.
constexpr int mostBoldCurves = 16;

std::vector<double> numberedTicks(const QPainter& painter, const CurvePlot& plot) {
    return plot.time.roundTicks(painter.fontMetrics().horizontalAdvance(roundedNumber(plot.time.ticks.last, 0)) + 26);
}

void paintTimeGrid(QPainter& painter, const CurvePlot& plot, const QRectF& whole) {
    const Theme& theme = Theme::current();
    const QRectF& area = plot.area;
    const double length = plot.model.workspace().clock().length();
    for (const QRectF& outside :
         {QRectF(QPointF(-1e5, 0), QPointF(std::max(0.0, plot.time.xOf(0)), 1e5)),
          QRectF(QPointF(std::min(plot.time.xOf(length), whole.right()), 0), QPointF(1e5, 1e5))}) {
        painter.fillRect(outside & area, withAlpha(theme.border, 0.25));
    }
    for (const double tick : numberedTicks(painter, plot)) {
        painter.fillRect(QRectF(std::round(plot.time.xOf(tick)), area.top(), 1, area.height()),
                         withAlpha(theme.border, 0.45));
    }
}

void paintValueGrid(QPainter& painter, const CurvePlot& plot) {
    const Theme& theme = Theme::current();
    const double step = plot.valueStep();
    const double start = std::ceil(plot.values.low / step);
    painter.setPen(theme.faintText);
    for (int count = 0; (start + count) * step <= plot.values.high && count < 100; ++count) {
        const double value = withoutRoundoff((start + count) * step);
        const double y = std::round(plot.yOfShown(value));
        painter.fillRect(QRectF(plot.area.left(), y, plot.area.width(), 1),
                         withAlpha(theme.border, value == 0 ? 1 : 0.45));
        painter.drawText(QRectF(0, y - 10, plot.area.left() - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                         significantNumber(value));
    }
}

/// A limit that lies outside the plot is named at its edge. `written` has the labels so far, which it keeps clear of.
void paintLimits(QPainter& painter, const CurvePlot& plot, const PlottedTrack& track, std::vector<QRectF>& written) {
    for (const auto& [limit, sentence] : {std::pair(track.limits.minimum, Text::tr("lower limit %1")),
                                          std::pair(track.limits.maximum, Text::tr("upper limit %1"))}) {
        if (std::abs(limit) > 1e300) {
            continue;
        }
        const double y = std::round(plot.yOf(track, limit)) + 0.5;
        painter.setPen(QPen(withAlpha(track.colorOf(0), 0.7), 1, Qt::DashLine));
        painter.drawLine(QPointF(plot.area.left(), y), QPointF(plot.area.right(), y));
        const QString arrow = y < plot.area.top() ? "↑ " : y > plot.area.bottom() ? "↓ " : "";
        const QString text =
            arrow + sentence.arg(roundedNumber(track.notation.shown(limit), 2) + track.notation.unit());
        QRectF room(QPointF(), QSizeF(painter.fontMetrics().size(0, text)));
        room.moveBottomRight(
            {plot.area.right() - 6, std::clamp(y - 1, plot.area.top() + room.height(), plot.area.bottom())});
        while (std::ranges::any_of(written, [&](const QRectF& other) { return other.intersects(room); })) {
            room.translate(-12, 0);
        }
        written.push_back(room.adjusted(-6, 0, 6, 0));
        painter.setPen(track.colorOf(0));
        painter.drawText(room, Qt::TextDontClip, text);
    }
}

/// Those of the tracks with chosen keys, or with none chosen those of all, while they are few.
void paintAllLimits(QPainter& painter, const CurvePlot& plot) {
    std::vector<const PlottedTrack*> limited;
    for (const PlottedTrack& track : plot.model.tracks()) {
        if (track.track.keys == &joint::keys && track.shows(0) &&
            (plot.model.choice().empty() || plot.model.choice().contains(track.track))) {
            limited.push_back(&track);
        }
    }
    std::vector<QRectF> written;
    for (const PlottedTrack* track : limited | std::views::take(limited.size() <= 3 ? 3 : 0)) {
        paintLimits(painter, plot, *track, written);
    }
}

struct CurveSample {
    double x;
    glm::dvec4 value;
};

/// A sample for every few pixels, with the corner at each key. Where keys crowd, it has their least and greatest
/// values.
std::vector<CurveSample> samplesOf(const CurvePlot& plot, const PlottedTrack& track, double left, double right) {
    constexpr double stride = 2;
    const KeyframeCurve& curve = track.curve;
    const std::span<const double> times = curve.times.all();
    std::vector<CurveSample> samples;
    std::size_t key = plot.keysBetween(track, left, right).first;
    for (double x = left; x < right; x += stride) {
        const std::size_t first = key;
        const double end = plot.secondsAt(std::min(x + stride, right));
        glm::dvec4 least(INFINITY);
        glm::dvec4 greatest(-INFINITY);
        for (; key < times.size() && times[key] < end; ++key) {
            least = glm::min(least, curve.row(key));
            greatest = glm::max(greatest, curve.row(key));
        }
        if (key > first + 1) {
            samples.insert(samples.end(), {{x, least}, {x + 1, greatest}});
            continue;
        }
        samples.push_back({x, curve.at(plot.secondsAt(x))});
        if (key > first) {
            samples.push_back({plot.xOf(times[first]), curve.at(times[first])});
        }
    }
    samples.push_back({right, curve.at(plot.secondsAt(right))});
    return samples;
}

void paintSamples(QPainter& painter, const CurvePlot& plot, const PlottedTrack& track, int part,
                  const std::vector<CurveSample>& samples) {
    QPolygonF line;
    for (const auto& [x, value] : samples) {
        if (std::isfinite(value[part])) {
            line << QPointF(x, plot.yOf(track, track.withinLimits(value[part])));
        }
    }
    // Wide lines are much slower to draw in one piece.
    for (qsizetype first = 0, piece = painter.pen().isCosmetic() ? line.size() : 16; first + 1 < line.size();
         first += piece) {
        painter.drawPolyline(line.constData() + first, static_cast<int>(std::min(piece + 1, line.size() - first)));
    }
}

/// The spans that the choice of easing acts on glow.
void paintChosenSpans(QPainter& painter, const CurvePlot& plot) {
    constexpr std::size_t mostKeys = 40;
    for (const auto& [id, chosen] : plot.model.choice()) {
        const PlottedTrack& track = *plot.model.find(id);
        const std::span<const double> times = track.curve.times.all();
        if (chosen.size() > mostKeys || times.size() < 2) {
            continue;
        }
        for (const std::size_t span : chosenSpans(times, chosen)) {
            const unsigned parts =
                plot.model.chosenParts(id, times[span]) | plot.model.chosenParts(id, times[span + 1]);
            const double left = std::max(plot.xOf(times[span]), plot.area.left());
            const double right = std::min(plot.xOf(times[span + 1]), plot.area.right());
            for (int part = 0; part < track.curve.width && left < right; ++part) {
                if (parts >> part & 1) {
                    painter.setPen(QPen(blend(Theme::current().viewport, track.colorOf(part), 0.3), 6, Qt::SolidLine,
                                        Qt::RoundCap));
                    paintSamples(painter, plot, track, part, samplesOf(plot, track, left, right));
                }
            }
        }
    }
}

/// Where keys crowd, only the chosen ones show, as dots.
void paintKeys(QPainter& painter, const CurvePlot& plot, const PlottedTrack& track, int part, bool areChosen) {
    const Theme& theme = Theme::current();
    const auto [first, end] = plot.keysBetween(track, plot.area.left() - 5, plot.area.right() + 5);
    if (first == end || (areChosen && !plot.model.choice().contains(track.track))) {
        return;
    }
    const std::span<const double> times = track.curve.times.all();
    const auto count = static_cast<double>(end - first);
    const bool crowds = count > 20 && plot.xOf(times[end - 1]) - plot.xOf(times[first]) < 7 * count;
    const double size = areChosen ? 6 : track.moves(part) ? 5 : 4;
    painter.setPen(theme.viewport);
    painter.setBrush(areChosen ? theme.outline : track.colorOf(part));
    double lastX = -INFINITY;
    for (std::size_t key = first; key < end && (areChosen || !crowds); ++key) {
        if (plot.xOf(times[key]) < lastX + 3 ||
            (areChosen && !(plot.model.chosenParts(track.track, times[key]) >> part & 1))) {
            continue;
        }
        const QPointF at = plot.pointOf(track, key, part);
        lastX = at.x();
        if (crowds) {
            painter.fillRect(QRect(at.toPoint() - QPoint(1, 1), QSize(2, 2)), theme.outline);
        } else {
            painter.drawConvexPolygon(QPolygonF({{size, 0}, {0, size}, {-size, 0}, {0, -size}}).translated(at));
        }
    }
}

/// Level curves go under those that move, and are fainter.
void paintTracks(QPainter& painter, const CurvePlot& plot) {
    int count = 0;
    for (const PlottedTrack& track : plot.model.tracks()) {
        count += std::popcount(track.shownParts);
    }
    if (count <= mostBoldCurves) {
        paintChosenSpans(painter, plot);
    }
    for (const bool moving : {false, true}) {
        for (const PlottedTrack& track : plot.model.tracks()) {
            const unsigned parts = track.shownParts & (moving ? track.movingParts : ~track.movingParts);
            const auto samples =
                parts ? samplesOf(plot, track, plot.area.left(), plot.area.right()) : std::vector<CurveSample>();
            for (int part = 0; part < track.curve.width; ++part) {
                if (parts >> part & 1) {
                    painter.setPen(QPen(withAlpha(track.colorOf(part), moving ? 1 : 0.55),
                                        moving && count <= mostBoldCurves ? 2 : 0, Qt::SolidLine, Qt::FlatCap));
                    paintSamples(painter, plot, track, part, samples);
                    paintKeys(painter, plot, track, part, false);
                }
            }
        }
    }
}

void paintChoice(QPainter& painter, const CurvePlot& plot) {
    const Theme& theme = Theme::current();
    painter.setPen(QPen(theme.text, 1.2));
    painter.setBrush(theme.viewport);
    for (const TangentHandle& handle : plot.tangentHandles()) {
        painter.drawLine(handle.from, handle.to);
        painter.drawEllipse(handle.to, 4, 4);
    }
    for (const PlottedTrack& track : plot.model.tracks()) {
        for (int part = 0; part < track.curve.width; ++part) {
            paintKeys(painter, plot, track, part, true);
        }
    }
}

void paintTimeBar(QPainter& painter, const QRectF& bar) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Theme::current().outline, 0.35));
    painter.drawRect(bar.adjusted(0, 2, 0, -2));
    painter.setBrush(Theme::current().outline);
    for (const double x : {bar.left(), bar.right()}) {
        painter.drawRoundedRect(QRectF(x - 3, bar.top(), 6, bar.height()), 2, 2);
    }
}

} // namespace

void paintCurves(QPainter& painter, const CurvePlot& plot, const QRectF& whole) {
    const Theme& theme = Theme::current();
    painter.fillRect(whole, theme.panel);
    painter.fillRect(plot.area, theme.viewport);
    paintTimeGrid(painter, plot, whole);
    if (plot.model.tracks().empty()) {
        painter.setPen(theme.faintText);
        painter.drawText(plot.area.adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         plot.model.workspace().selection().isEmpty()
                             ? Text::tr("Select a node, to see the curves of its keys.")
                             : Text::tr("No keys yet. Press I to set one at this frame."));
        return;
    }
    paintValueGrid(painter, plot);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const QRectF bar = plot.timeBar(); !bar.isNull()) {
        paintTimeBar(painter, bar);
    }
    painter.setClipRect(plot.area);
    paintAllLimits(painter, plot);
    paintTracks(painter, plot);
    painter.setClipRect(plot.area.adjusted(0, -plot.area.top(), 0, 14));
    paintChoice(painter, plot);
}

void paintRuler(QPainter& painter, const CurvePlot& plot) {
    const Theme& theme = Theme::current();
    const auto roomFor = [&](double tick) {
        const double width = painter.fontMetrics().horizontalAdvance(roundedNumber(std::floor(tick), 0)) + 10;
        return QRectF(plot.time.xOf(tick) - width / 2, 1, width, plot.area.top() - 2);
    };
    const double now = plot.model.workspace().clock().moment().tick;
    const QRectF flag = plot.time.ticks.contains(now) ? roomFor(now) : QRectF();
    painter.setPen(theme.faintText);
    for (const double tick : numberedTicks(painter, plot)) {
        if (!roomFor(tick).intersects(flag)) {
            painter.drawText(roomFor(tick), Qt::AlignCenter, roundedNumber(tick, 0));
        }
    }
    if (flag.isNull()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(flag.center().x() - 0.75, flag.bottom(), 1.5, plot.area.bottom() - flag.bottom()),
                     withAlpha(theme.accent, 0.8));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(flag, 4, 4);
    painter.setPen(theme.field);
    painter.drawText(flag, Qt::AlignCenter, roundedNumber(std::floor(now), 0));
}

} // namespace orrery
