#include "ui/timeline/curves/curve_drags.h"

#include "core/math/roundoff.h"
#include "core/text/text.h"

namespace orrery {

namespace {

void shiftKeys(KeyList& list, KeySet& chosen, double ticks, double fps) {
    if (ticks != 0) {
        retimeKeys(list, chosen, [&](double seconds) {
            // A time that was stored as a float still counts as its frame.
            const double tick = seconds * fps + ticks;
            return (std::abs(tick - std::round(tick)) < 1e-3 ? std::round(tick) : tick) / fps;
        });
    }
}

} // namespace

CurveDrag keyDrag(CurveModel& model, const CurvePlot& plot, const KeyPoint& held, const QPointF& start) {
    const PlottedTrack& heldTrack = *model.find(held.track);
    const double heldValue = heldTrack.notation.shown(heldTrack.curve.at(held.seconds)[held.part]);
    const double earliest = -std::max(0.0, model.chosenTicks()->first);
    return [&model, plot, held, start, heldValue, earliest, tracks = model.tracks(),
            gridStep = plot.valueStep()](const QPointF& point, Qt::KeyboardModifiers modifiers) {
        // A hand that wavers a little on its way along one axis leaves the other alone.
        const QPointF moved = point - start;
        const bool keepsToOne = modifiers.testFlag(Qt::ShiftModifier);
        const bool movesTime = std::abs(moved.x()) > (keepsToOne ? std::abs(moved.y()) : 3);
        const bool movesValue = std::abs(moved.y()) >= (keepsToOne ? std::abs(moved.x()) : 4);
        const double heldTick = held.seconds * plot.fps;
        const double ticks =
            movesTime ? std::max(std::round(heldTick + moved.x() / plot.time.pixelsPerTick()) - heldTick, earliest) : 0;
        const double perPixel = plot.values.length() / plot.area.height();
        const double wanted = heldValue - moved.y() * perPixel;
        const double rounded = modifiers.testFlag(Qt::ControlModifier) ? nearestMultiple(wanted, gridStep)
                                                                       : roundedBelow(wanted, perPixel);
        model.workspace().report(model.preview(Text::tr("Move keys"), [&](KeyList& list, KeySet& chosen) {
            const PlottedTrack& track = *std::ranges::find(tracks, list.track, &PlottedTrack::track);
            const double rise = (rounded - heldValue) / track.notation.shown(1);
            if (movesValue) {
                revalueKeys(list, chosen, [&](double old) {
                    return track.withinLimits(withoutRoundoff(old + rise, old, std::abs(old) + std::abs(rise)));
                });
            }
            shiftKeys(list, chosen, ticks, plot.fps);
        }));
    };
}

CurveDrag tangentDrag(CurveModel& model, const CurvePlot& plot, const TangentHandle& handle) {
    const double shownPerUnit = model.find(handle.key.track)->notation.shown(1);
    return [&model, plot, handle, shownPerUnit](const QPointF& point, Qt::KeyboardModifiers modifiers) {
        const double run =
            std::max(2.0, handle.side * (point.x() - handle.from.x())) / (plot.fps * plot.time.pixelsPerTick());
        const double rise = handle.side * (plot.shownAt(point.y()) - plot.shownAt(handle.from.y())) / shownPerUnit;
        const bool isLevel = std::abs(point.y() - handle.from.y()) < 1.5;
        const double rate = isLevel ? 0 : roundedBelow(rise / run, std::abs(rise / run) / 1000);
        model.workspace().report(model.preview(Text::tr("Turn a tangent"), [&](KeyList& list, KeySet&) {
            for (const int side : {-1, 1}) {
                if (list.track == handle.key.track &&
                    (side == handle.side || (handle.isPaired && !modifiers.testFlag(Qt::ControlModifier)))) {
                    setTangent(list, handle.key.seconds, handle.key.part, side, rate);
                }
            }
        }));
    };
}

CurveDrag timeBarDrag(CurveModel& model, const CurvePlot& plot, int side, double startX) {
    return [&model, plot, side, startX, from = *model.chosenTicks()](const QPointF& point, Qt::KeyboardModifiers) {
        const double moved = (point.x() - startX) / plot.time.pixelsPerTick();
        const double first = std::max(std::round(from.first + moved), std::min(from.first, 0.0));
        const TickSpan to = side < 0   ? TickSpan{std::min(first, from.last - 1), from.last}
                            : side > 0 ? TickSpan{from.first, std::max(std::round(from.last + moved), from.first + 1)}
                                       : TickSpan{first, first + from.length()};
        model.workspace().report(previewKeysOver(model, from, to));
    };
}

Outcome previewKeysOver(CurveModel& model, const TickSpan& from, const TickSpan& to) {
    const double fps = model.fps();
    if (std::abs(to.length() - from.length()) < 1e-3) {
        return model.preview(Text::tr("Move keys"), [&](KeyList& list, KeySet& chosen) {
            shiftKeys(list, chosen, to.first - from.first, fps);
        });
    }
    const double stretch = to.length() / from.length();
    return model.preview(Text::tr("Stretch keys"), [&](KeyList& list, KeySet& chosen) {
        const auto newTime = [&](double seconds) {
            return std::round(to.first + (seconds * fps - from.first) * stretch) / fps;
        };
        retimeKeys(list, chosen, newTime, stretch);
    });
}

} // namespace orrery
