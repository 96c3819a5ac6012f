#pragma once

#include "core/scene/change.h"
#include "core/view/route.h"

namespace orrery {

/// A point of a path or a position key, and the edits of it.
struct RoutePoint {
    static RoutePoint of(const Route& route, int index) { return {route, index, route.point(index)}; }
    /// One for a path to gain after this point: half way to the next, or past the end.
    static RoutePoint after(const Route& route, int index);

    /// The scene must be the one that the route is of.
    std::vector<ValueEdit> editsToPlace(const Scene& scene, const Vec3& to) const;
    Result<std::vector<ValueEdit>> editsToRemove(const Scene& scene) const;
    QString titleToPlace(const Scene& scene) const;
    QString titleToRemove(const Scene& scene) const;
    /// "Point 2  (1, 0, 3)" or "Key at frame 30  (1, 0, 3)".
    QString inWords(const Vec3& at) const;

    Route route;
    int index;
    /// In the frame that the node is placed in.
    Vec3 place;
    /// It is not in the path yet, and will go before the point that now has its index.
    bool isNew = false;
};

} // namespace orrery
