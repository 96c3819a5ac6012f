#include "core/gizmo/route_point.h"

#include "core/animators/path.h"
#include "core/edit/keyframe_edits.h"
#include "core/edit/node_edits.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

RoutePoint RoutePoint::after(const Route& route, int index) {
    const bool isEnd = index == route.whole().last;
    const Vec3 from = route.point(index);
    const Vec3 place = isEnd ? 2.0 * from - route.point(index - 1) : route.at(index + 0.5);
    const double finest = magnitude(place - from) / 100;
    return {route, index + 1, isEnd || finest == 0 ? withoutRoundoff(place, from) : roundedBelow(place, finest), true};
}

std::vector<ValueEdit> RoutePoint::editsToPlace(const Scene& scene, const Vec3& to) const {
    if (const KeyframeCurve* keys = route.keys()) {
        const Moment moment = Moment::atSeconds(keys->times.all()[index], scene.settings()[settings::fps]);
        return asKeyframeEdits(scene, moment, {{{route.animator().node}, &nodes::position, to}});
    }
    std::vector<Vec3> points = paths::pointsOf(scene.record(route.animator()));
    if (isNew) {
        points.insert(points.begin() + index, to);
    }
    points.at(index) = to;
    return {{route.animator(), &paths::points, paths::numbersOf(points)}};
}

Result<std::vector<ValueEdit>> RoutePoint::editsToRemove(const Scene& scene) const {
    if (const KeyframeCurve* keys = route.keys()) {
        return keyframeMoved(scene, {route.animator(), &keyframes::keys}, keys->times.all()[index], std::nullopt);
    }
    if (route.size() <= 2) {
        return failure(Text::tr("A path keeps at least two points."));
    }
    std::vector<Vec3> points = paths::pointsOf(scene.record(route.animator()));
    points.erase(points.begin() + index);
    return std::vector<ValueEdit>{{route.animator(), &paths::points, paths::numbersOf(points)}};
}

QString RoutePoint::titleToPlace(const Scene& scene) const {
    const QString title = isNew            ? Text::tr("Add a point to the path of %1")
                          : route.isPath() ? Text::tr("Move a point of the path of %1")
                                           : Text::tr("Move a position key of %1");
    return title.arg(nodesInWords(scene, {route.animator().node}));
}

QString RoutePoint::titleToRemove(const Scene& scene) const {
    const QString title =
        route.isPath() ? Text::tr("Remove a point from the path of %1") : Text::tr("Delete a position key of %1");
    return title.arg(nodesInWords(scene, {route.animator().node}));
}

QString RoutePoint::inWords(const Vec3& at) const {
    const QString numbers =
        QStringList{significantNumber(at.x), significantNumber(at.y), significantNumber(at.z)}.join(", ");
    return route.isPath() ? Text::tr("Point %1  (%2)").arg(QString::number(index + 1), numbers)
                          : Text::tr("Key at frame %1  (%2)").arg(roundedNumber(route.tickOf(index), 2), numbers);
}

} // namespace orrery
