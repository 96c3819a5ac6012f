#include "core/view/route.h"
#include "ui/viewport/picture/picture_builder.h"

namespace orrery {
namespace {

constexpr int mostRouteLines = 1500;
/// For the paths of all the other nodes together.
constexpr int mostRailLines = 10'000;
constexpr int mostStems = 40;

void addCurve(PictureBuilder& picture, Slot slot, const Route& route, const std::vector<double>& counts,
              std::initializer_list<Stroke> strokes) {
    const Affine paneFromParent = picture.posed.placementFrame(slot);
    std::optional<Vec3> before;
    for (const double count : counts) {
        const Vec3 point = paneFromParent * route.at(count);
        for (const Stroke& stroke : strokes) {
            picture.list.addLine(before.value_or(point), point, stroke);
        }
        before = point;
    }
}

/// Lines down to the grid tell a point that is high from one that is far.
void addStems(PictureBuilder& picture, const Route& route) {
    const Affine paneFromParent = picture.posed.placementFrame(picture.current);
    for (int index = 0; index < route.size(); ++index) {
        const Vec3 point = paneFromParent * route.point(index);
        Vec3 foot = point;
        foot[picture.pane.gridNormal(picture.projection.convention())] = 0;
        picture.list.addLine(foot, point, {.color = withAlpha(picture.colorOf(picture.current), 0.45), .dashed = true});
    }
}

void addCurrentRoute(PictureBuilder& picture, const Route& route) {
    const QColor color = picture.colorOf(picture.current);
    const Route::Stretch nearby = route.around(picture.posed.moment.seconds);
    if (nearby.last - nearby.first < route.whole().last) {
        addCurve(picture, picture.current, route, route.samples(route.whole(), mostRouteLines),
                 {{.color = withAlpha(color, 0.35)}});
    }
    // Behind a shape only the thin line shows.
    addCurve(picture, picture.current, route, route.samples(nearby, mostRouteLines),
             {{.color = color, .width = route.isPath() ? 3.0 : 2.0}, {.color = withAlpha(color, 0.5), .onTop = true}});
    if (picture.showsOwnGrid() && route.size() <= mostStems) {
        addStems(picture, route);
    }
}

} // namespace

void addRoutes(PictureBuilder& picture) {
    const PosedScene& posed = picture.posed;
    const std::vector<std::pair<Slot, Route>> rails = shownRails(posed, picture.projection);
    for (const auto& [slot, route] : rails) {
        if (slot != picture.current) {
            const int most = std::min(mostRailLines / static_cast<int>(rails.size()), mostRouteLines);
            addCurve(picture, slot, route, route.samples(route.whole(), most),
                     {{.color = withAlpha(picture.colorOf(slot), picture.selected[slot] ? 0.9 : 0.65), .width = 1.6}});
        }
    }
    if (const std::optional<Route> route =
            posed.shows(picture.current) ? Route::of(posed.scene, posed.rig, picture.current) : std::nullopt) {
        addCurrentRoute(picture, *route);
    }
}

} // namespace orrery
