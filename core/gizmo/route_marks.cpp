#include "core/gizmo/route_marks.h"

#include "core/math/roundoff.h"
#include "core/view/picking.h"

#include <bit>

namespace orrery {
namespace {

// In pixels.
constexpr double markReach = 8;
constexpr double curveReach = 6;
constexpr double budDistance = 34;
constexpr double leastMarkSpacing = 18;
constexpr double leastTickSpacing = 11;
constexpr double arrowSpacing = 110;

/// As many as someone may have placed one by one. They are all marked, however close.
constexpr int mostUnthinned = 40;
constexpr int mostMarks = 300;
constexpr int mostTicks = 400;
constexpr int mostPieces = 1000;

} // namespace

std::optional<RouteMarks> RouteMarks::of(const PosedScene& posed, const Projection& projection, NodeId id) {
    const Slot slot = posed.rig.slot(id);
    const std::optional<Route> route =
        posed.shows(slot) && !posed.table.isLocked(slot) ? Route::of(posed.scene, posed.rig, slot) : std::nullopt;
    if (!route) {
        return std::nullopt;
    }
    RouteMarks marks(*route, posed, projection, slot);
    const Route::Stretch stretch = route->around(posed.moment.seconds);
    marks.addPoints(stretch, posed.moment.seconds);
    if (!route->isPath()) {
        marks.addTicks(stretch, posed.rig.fps());
        return marks.length_ > 0 ? std::optional(std::move(marks)) : std::nullopt;
    }
    marks.addArrows();
    if (!route->isClosed()) {
        marks.addBud(0, 1);
        marks.addBud(route->size() - 1, -1);
    }
    return marks;
}

RouteMarks::RouteMarks(const Route& shown, const PosedScene& posed, const Projection& projection, Slot slot)
    : route(shown), projection_(projection), paneFromParent_(posed.placementFrame(slot)) {
    std::optional<Vec2> before;
    double countBefore = 0;
    for (const double count : route.samples(route.around(posed.moment.seconds), mostPieces)) {
        const std::optional<Vec2> pixel = pixelOf(route.at(count));
        // What passes right by the eye is far outside the picture, and would swamp the length.
        if (before && pixel && glm::distance(*before, *pixel) > 1e-6 &&
            glm::distance(*before, *pixel) < 4 * glm::length(projection.size())) {
            pieces_.push_back({*before, *pixel, {countBefore, count}});
            length_ += glm::distance(*before, *pixel);
        }
        before = pixel;
        countBefore = count;
    }
}

void RouteMarks::addPoints(const Route::Stretch& stretch, double seconds) {
    const int count = stretch.last - stretch.first + 1;
    const double room = std::clamp<double>(length_ / leastMarkSpacing, 1, mostMarks);
    // A power of two holds still while the stretch moves along.
    const int stride =
        count <= mostUnthinned ? 1 : static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(count / room))));
    for (int index = stretch.first; index <= std::min(stretch.last, route.size() - 1); ++index) {
        const bool isMarked = index % stride == 0 || index == route.size() - 1;
        if (const std::optional<Vec2> pixel = isMarked ? pixelOf(route.point(index)) : std::nullopt) {
            points.push_back({RoutePoint::of(route, index), *pixel});
        }
    }
    if (const KeyframeCurve* keys = route.keys()) {
        std::ranges::stable_sort(
            points, {}, [&](const Mark& mark) { return std::abs(keys->times.all()[mark.point.index] - seconds); });
    }
}

std::optional<RouteMarks::Mark> RouteMarks::newMark(int index, const Vec3& place) const {
    const double finest = projection_.unitsPerPixel(paneFromParent_ * place) / 2 / longestAxis(paneFromParent_.linear);
    const Vec3 rounded = roundedBelow(place, finest);
    const std::optional<Vec2> pixel = pixelOf(rounded);
    return pixel ? std::optional(Mark{{route, index, rounded, true}, *pixel}) : std::nullopt;
}

void RouteMarks::addBud(int end, int inward) {
    const Vec3 tip = route.point(end);
    const Vec3 outward = tip - route.at(end + 0.05 * inward);
    const std::optional<Vec2> from = pixelOf(tip - outward);
    const std::optional<Vec2> to = pixelOf(tip);
    if (!from || !to || outward == Vec3(0)) {
        return;
    }
    // Where the path runs along the line of sight, the bud stays nearer rather than flying off.
    const double unforeshortened =
        magnitude(paneFromParent_.linear * outward) / projection_.unitsPerPixel(paneFromParent_ * tip);
    const double pixels = std::max(glm::distance(*from, *to), unforeshortened / 3);
    if (const auto bud = newMark(inward > 0 ? 0 : route.size(), tip + outward * (budDistance / pixels))) {
        buds.push_back(*bud);
    }
}

void RouteMarks::addTicks(const Route::Stretch& stretch, double fps) {
    const KeyframeCurve& keys = *route.keys();
    const double first = route.tickOf(stretch.first);
    const double last = route.tickOf(stretch.last);
    const double room = std::clamp<double>(length_ / leastTickSpacing, 1, mostTicks);
    const double stride = std::exp2(std::ceil(std::log2(std::max(1.0, (last - first) / room))));
    for (int tick = 0; tick <= mostTicks; ++tick) {
        const double frame = (std::ceil(first / stride) + tick) * stride;
        if (const std::optional<Vec2> pixel = frame <= last ? pixelOf(Vec3(keys.at(frame / fps))) : std::nullopt) {
            ticks.push_back(*pixel);
        }
    }
}

void RouteMarks::addArrows() {
    const double spacing = length_ / std::clamp<double>(std::round(length_ / arrowSpacing), 1, mostMarks);
    double untilNext = spacing / 2;
    for (const Piece& piece : pieces_) {
        untilNext -= glm::distance(piece.from, piece.to);
        if (untilNext <= 0 && !markAt(piece.from) && !markAt(piece.to)) {
            arrows.push_back({(piece.from + piece.to) / 2.0, glm::normalize(piece.to - piece.from)});
            untilNext = std::max(untilNext + spacing, spacing / 2);
        }
    }
}

std::optional<RouteMarks::Mark> RouteMarks::markAt(const Vec2& pixel) const {
    const Mark* found = nullptr;
    double nearest = markReach;
    for (const std::vector<Mark>* marks : {&points, &buds}) {
        for (const Mark& mark : *marks) {
            if (const double distance = glm::distance(mark.pixel, pixel); distance < nearest) {
                nearest = distance;
                found = &mark;
            }
        }
    }
    return found ? std::optional(*found) : std::nullopt;
}

std::optional<RouteMarks::Mark> RouteMarks::curveAt(const Vec2& pixel) const {
    std::optional<double> count;
    double nearest = curveReach;
    for (const auto& [from, to, counts] : pieces_) {
        const double share = std::clamp(glm::dot(pixel - from, to - from) / glm::dot(to - from, to - from), 0.0, 1.0);
        if (const double distance = glm::distance(glm::mix(from, to, share), pixel); distance < nearest) {
            nearest = distance;
            count = std::lerp(counts.x, counts.y, share);
        }
    }
    if (!count || !route.isPath()) {
        return std::nullopt;
    }
    return newMark(std::min(static_cast<int>(*count) + 1, route.whole().last), route.at(*count));
}

std::optional<NodeId> riderAt(const PosedScene& posed, const Projection& projection, const Vec2& pixel) {
    const std::vector<std::pair<Slot, Route>> rails = shownRails(posed, projection);
    if (rails.empty()) {
        return std::nullopt;
    }
    const auto depthOf = [&](const Vec3& point) { return -projection.toView(point).z; };
    const std::optional<SurfaceHit> hit = surfaceAt(posed, projection, pixel);
    double nearest = hit ? depthOf(posed.pose[hit->slot] * hit->point) : std::numeric_limits<double>::infinity();
    std::optional<NodeId> found;
    for (const auto& [slot, route] : rails) {
        const std::optional<RouteMarks> marks = RouteMarks::of(posed, projection, posed.rig.id(slot));
        const std::optional<RouteMarks::Mark> mark = marks ? marks->curveAt(pixel) : std::nullopt;
        // A rail that lies on a floor is drawn over it.
        if (const double depth = mark ? 0.98 * depthOf(posed.placementFrame(slot) * mark->point.place) : nearest;
            depth < nearest) {
            nearest = depth;
            found = posed.rig.id(slot);
        }
    }
    return found;
}

} // namespace orrery
