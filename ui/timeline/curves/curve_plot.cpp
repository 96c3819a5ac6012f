#include "ui/timeline/curves/curve_plot.h"

#include <QLineF>

#include <bit>

namespace orrery {

namespace {

constexpr double grabPixels = 8;

std::size_t indexOfKey(const KeyframeCurve& curve, double seconds) {
    return std::ranges::lower_bound(curve.times.all(), seconds) - curve.times.all().begin();
}

void addHandles(std::vector<TangentHandle>& handles, const CurvePlot& plot, const PlottedTrack& track,
                const KeyPoint& key) {
    const KeyframeCurve& curve = track.curve;
    const std::size_t index = indexOfKey(curve, key.seconds);
    const auto hasSide = [&](int side) {
        return index + side < curve.times.all().size() &&
               curve.interpolationAfter(std::min(index, index + side)) != Interpolation::Step;
    };
    const auto rateOn = [&](int side) { return curve.tangent(index, side, {})[key.part]; };
    const bool isPaired = hasSide(-1) && hasSide(1) && std::abs(rateOn(1) - rateOn(-1)) <= 1e-9 * std::abs(rateOn(1));
    const QPointF from = plot.pointOf(track, index, key.part);
    for (const int side : {-1, 1}) {
        if (hasSide(side)) {
            const double rise = -track.notation.shown(rateOn(side)) * plot.area.height() / plot.values.length();
            const double run = plot.fps * plot.time.pixelsPerTick();
            const double span = std::abs(plot.xOf(curve.times.all()[index + side]) - from.x());
            const double length = std::clamp(span / 3, 22.0, 56.0);
            handles.push_back(
                {key, side, from, from + QPointF(run, rise) * (side * length / std::hypot(run, rise)), isPaired});
        }
    }
}

} // namespace

double CurvePlot::yOfShown(double shown) const {
    // The painter is slow, or wrong, with points that are very far outside.
    return std::clamp(area.bottom() - area.height() * (shown - values.low) / values.length(), -3e4, 3e4);
}

double CurvePlot::shownAt(double y) const {
    return values.low + (area.bottom() - y) * values.length() / area.height();
}

QPointF CurvePlot::pointOf(const PlottedTrack& track, std::size_t key, int part) const {
    return {xOf(track.curve.times.all()[key]), yOf(track, track.curve.row(key)[part])};
}

double CurvePlot::valueStep() const {
    const double least = values.length() * 22 / area.height();
    const bool areDegrees = std::ranges::any_of(model.tracks(), [](const PlottedTrack& each) {
        return (each.shownParts & each.movingParts) != 0 && each.notation == Notation::angle(AngleUnit::Degrees);
    });
    for (const double step : {15, 30, 45, 90, 180, 360}) {
        if (areDegrees && least > 10 && step >= least) {
            return step;
        }
    }
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

std::pair<std::size_t, std::size_t> CurvePlot::keysBetween(const PlottedTrack& track, double left, double right) const {
    return {indexOfKey(track.curve, secondsAt(left)), indexOfKey(track.curve, secondsAt(right))};
}

std::optional<KeyPoint> CurvePlot::keyAt(const QPointF& point) const {
    std::optional<KeyPoint> best;
    double least = INFINITY;
    for (const PlottedTrack& track : model.tracks()) {
        const auto [first, end] = keysBetween(track, point.x() - grabPixels, point.x() + grabPixels);
        for (std::size_t key = first; key < end; ++key) {
            const double seconds = track.curve.times.all()[key];
            for (int part = 0; part < track.curve.width; ++part) {
                const double distance = QLineF(point, pointOf(track, key, part)).length();
                if (!track.shows(part) || distance > grabPixels) {
                    continue;
                }
                const double score =
                    distance - 3 * track.moves(part) - 2 * (model.chosenParts(track.track, seconds) >> part & 1);
                if (score < least) {
                    least = score;
                    best = KeyPoint{track.track, seconds, part};
                }
            }
        }
    }
    return best;
}

std::optional<KeyPoint> CurvePlot::curveAt(const QPointF& point, double reach) const {
    std::optional<KeyPoint> best;
    double least = INFINITY;
    for (const PlottedTrack& track : model.tracks()) {
        const glm::dvec4 here = track.curve.at(secondsAt(point.x()));
        const glm::dvec4 beside = track.curve.at(secondsAt(point.x() + 1));
        for (int part = 0; part < track.curve.width; ++part) {
            const double y = yOf(track, track.withinLimits(here[part]));
            const double slope = std::min(std::abs(yOf(track, track.withinLimits(beside[part])) - y), 5.0);
            const double distance = std::abs(y - point.y()) / std::hypot(1.0, slope);
            if (const double score = distance - 3 * track.moves(part);
                track.shows(part) && distance <= reach && score < least) {
                least = score;
                best = KeyPoint{track.track, secondsAt(point.x()), part};
            }
        }
    }
    return best;
}

KeyChoice CurvePlot::keysIn(const QRectF& box) const {
    KeyChoice found;
    for (const PlottedTrack& track : model.tracks()) {
        const auto [first, end] = keysBetween(track, box.left(), box.right());
        for (std::size_t key = first; key < end; ++key) {
            for (int part = 0; part < track.curve.width; ++part) {
                if (track.shows(part) && box.contains(pointOf(track, key, part))) {
                    found[track.track][track.curve.times.all()[key]] |= 1U << part;
                }
            }
        }
    }
    return found;
}

std::vector<TangentHandle> CurvePlot::tangentHandles() const {
    constexpr std::size_t mostHandles = 60;
    std::vector<TangentHandle> handles;
    for (const auto& [id, chosen] : model.choice()) {
        const PlottedTrack& track = *model.find(id);
        for (const auto& [seconds, parts] : chosen) {
            for (int part = 0; part < track.curve.width && track.curve.width < 4; ++part) {
                // A box or Select All takes in the level curves too, whose handles would only be in the way.
                if (parts >> part & 1 && (track.moves(part) || std::has_single_bit(parts))) {
                    addHandles(handles, *this, track, {id, seconds, part});
                }
            }
            if (handles.size() > mostHandles) {
                return {};
            }
        }
    }
    return handles;
}

std::optional<TangentHandle> CurvePlot::tangentAt(const QPointF& point) const {
    const std::vector<TangentHandle> handles = tangentHandles();
    const auto distanceTo = [&](const TangentHandle& handle) { return QLineF(point, handle.to).length(); };
    const auto nearest = std::ranges::min_element(handles, {}, distanceTo);
    return nearest != handles.end() && distanceTo(*nearest) <= grabPixels ? std::optional(*nearest) : std::nullopt;
}

QRectF CurvePlot::timeBar() const {
    const std::optional<TickSpan> ticks = model.chosenTicks();
    if (!ticks || ticks->length() < 0.5) {
        return {};
    }
    const auto xNear = [this](double tick) { return std::clamp(time.xOf(tick), area.left() - 50, area.right() + 50); };
    return {QPointF(xNear(ticks->first), area.bottom() + 2), QPointF(xNear(ticks->last), area.bottom() + 12)};
}

std::optional<ValueSpan> spanOfCurves(const CurveModel& model, bool onlyChosen) {
    ValueSpan span{INFINITY, -INFINITY};
    for (const PlottedTrack& track : model.tracks()) {
        const auto add = [&](const glm::dvec4& value, unsigned parts) {
            for (int part = 0; part < track.curve.width; ++part) {
                if (const double shown = track.notation.shown(value[part]);
                    parts >> part & 1 && std::abs(shown) < 1e300) {
                    span = {std::min(span.low, shown), std::max(span.high, shown)};
                }
            }
        };
        const std::span<const double> times = track.curve.times.all();
        for (std::size_t key = 0; key < times.size() && track.shownParts != 0; ++key) {
            add(track.curve.row(key), onlyChosen ? model.chosenParts(track.track, times[key]) : track.shownParts);
            // Only a cubic span goes beyond its keys.
            if (!onlyChosen && key + 1 < times.size() && times.size() < 500 &&
                track.curve.interpolationAfter(key) == Interpolation::Cubic) {
                for (const double share : {0.2, 0.35, 0.5, 0.65, 0.8}) {
                    glm::dvec4 value = track.curve.at(std::lerp(times[key], times[key + 1], share));
                    value.x = track.withinLimits(value.x);
                    add(value, track.shownParts);
                }
            }
        }
    }
    return span.low <= span.high ? std::optional(span) : std::nullopt;
}

} // namespace orrery
