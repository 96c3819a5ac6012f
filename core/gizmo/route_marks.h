#pragma once

#include "core/gizmo/route_point.h"
#include "core/view/projection.h"

namespace orrery {

/// Where a route's points are in a picture, and what of it lies under the pointer.
class RouteMarks {
public:
    struct Mark {
        RoutePoint point;
        Vec2 pixel;
    };
    struct Arrow {
        Vec2 pixel;
        /// Of length 1.
        Vec2 way;
    };

    /// Nothing unless the node is shown, is not locked, and has a route that goes somewhere.
    static std::optional<RouteMarks> of(const PosedScene& posed, const Projection& projection, NodeId id);

    /// The nearest of the points and the buds, if it is near enough to be grabbed.
    std::optional<Mark> markAt(const Vec2& pixel) const;
    /// The point that a path would gain here.
    std::optional<Mark> curveAt(const Vec2& pixel) const;

    Route route;
    /// Where there are many, only every second, fourth or so. Of keys, the nearest in time come first.
    std::vector<Mark> points;
    /// The points that an open path can gain past its ends.
    std::vector<Mark> buds;
    /// For keys: where the node is at even steps of time.
    std::vector<Vec2> ticks;
    /// For a path: the way that it runs.
    std::vector<Arrow> arrows;

private:
    RouteMarks(const Route& shown, const PosedScene& posed, const Projection& projection, Slot slot);

    std::optional<Vec2> pixelOf(const Vec3& place) const { return projection_.toPixel(paneFromParent_ * place); }
    /// Without digits finer than the pointer can give.
    std::optional<Mark> newMark(int index, const Vec3& place) const;
    void addPoints(const Route::Stretch& stretch, double seconds);
    void addBud(int end, int inward);
    void addTicks(const Route::Stretch& stretch, double fps);
    void addArrows();

    /// A straight piece of the curve that is in front of the camera.
    struct Piece {
        Vec2 from;
        Vec2 to;
        /// The counts of points at its ends.
        Vec2 counts;
    };

    Projection projection_;
    Affine paneFromParent_;
    std::vector<Piece> pieces_;
    /// Of all the pieces, in pixels.
    double length_ = 0;
};

/// The node whose path passes under this pixel, with no shape before it.
std::optional<NodeId> riderAt(const PosedScene& posed, const Projection& projection, const Vec2& pixel);

} // namespace orrery
