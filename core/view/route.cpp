#include "core/view/route.h"

#include "core/animators/path.h"
#include "core/eval/constraint_graph.h"

namespace orrery {
namespace {

constexpr int mostKeysAround = 240;
constexpr int mostSamplesInSpan = 32;
constexpr std::size_t mostShownPaths = 200;

} // namespace

std::optional<Route> Route::ofPath(const Scene& scene, const Rig& rig, Slot slot) {
    for (const std::shared_ptr<const Constraint>& constraint : rig.constraints(slot)) {
        if (const auto* path = std::get_if<PathDescription>(&constraint->description)) {
            Route route;
            route.animator_ = {rig.id(slot), Part::Animator, constraint->animator};
            route.path_ = path->curve;
            route.points_ = scene.record(route.animator_)[paths::points];
            return route.size() > 1 ? std::optional(route) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<Route> Route::of(const Scene& scene, const Rig& rig, Slot slot) {
    for (const Factor& factor : withRoles(rig.factors(slot), Factor::Role::Position, Factor::Role::Position)) {
        if (const auto* channel = std::get_if<KeyframeChannel>(&factor.channel)) {
            Route route;
            route.animator_ = {rig.id(slot), Part::Animator, factor.animator};
            route.keys_ = channel->curve;
            route.fps_ = rig.fps();
            return route;
        }
    }
    return ofPath(scene, rig, slot);
}

int Route::size() const {
    return static_cast<int>(keys_ ? keys_->times.all().size() : points_.all().size() / 3);
}

Vec3 Route::point(int index) const {
    if (keys_) {
        return Vec3(keys_->row(index));
    }
    const std::span<const double> numbers = points_.all().subspan(3 * static_cast<std::size_t>(index), 3);
    return {numbers[0], numbers[1], numbers[2]};
}

Vec3 Route::at(double count) const {
    const int span = std::clamp(static_cast<int>(count), 0, size() - 1);
    if (path_) {
        // There is no piece between two points that are the same.
        const std::vector<PathCurve::Piece>& pieces = path_->pieces();
        const auto end = static_cast<std::size_t>(span) + 1;
        const auto piece = std::ranges::lower_bound(pieces, end, {}, &PathCurve::Piece::endPoint);
        return piece != pieces.end() && piece->endPoint == end ? piece->at(count - span) : point(span);
    }
    const std::span<const double> times = keys_->times.all();
    return Vec3(keys_->at(std::lerp(times[span], times[std::min(span + 1, size() - 1)], count - span)));
}

Route::Stretch Route::around(double seconds) const {
    if (isPath() || size() <= mostKeysAround) {
        return whole();
    }
    const std::span<const double> times = keys_->times.all();
    const auto now = static_cast<int>(std::ranges::lower_bound(times, seconds) - times.begin());
    const int first = std::clamp(now - mostKeysAround / 2, 0, size() - mostKeysAround);
    return {first, first + mostKeysAround - 1};
}

std::vector<double> Route::samples(const Stretch& stretch, int most) const {
    const int spans = std::max(1, stretch.last - stretch.first);
    const int inSpan = std::clamp(most / spans, 1, mostSamplesInSpan);
    const int stride = (spans + most - 1) / most;
    std::vector<double> counts;
    for (int span = stretch.first; span < stretch.last; span += stride) {
        for (int sample = 0; sample < inSpan; ++sample) {
            counts.push_back(span + static_cast<double>(sample) / inSpan);
        }
    }
    counts.push_back(stretch.last);
    return counts;
}

std::vector<std::pair<Slot, Route>> shownPaths(const PosedScene& posed) {
    std::vector<std::pair<Slot, Route>> found;
    if (!posed.rig.constraintGraph()) {
        return found;
    }
    for (const ConstraintGraph::Actor& actor : posed.rig.constraintGraph()->actors) {
        const bool isWanted = found.size() < mostShownPaths && posed.shows(actor.slot);
        if (std::optional<Route> route = isWanted ? Route::ofPath(posed.scene, posed.rig, actor.slot) : std::nullopt) {
            found.emplace_back(actor.slot, std::move(*route));
        }
    }
    return found;
}

std::vector<std::pair<Slot, Route>> shownRails(const PosedScene& posed, const Projection& projection) {
    std::vector<std::pair<Slot, Route>> rails = shownPaths(posed);
    std::erase_if(rails, [&](const auto& rail) { return rail.first == posed.frame && projection.camera().clip; });
    return rails;
}

} // namespace orrery
