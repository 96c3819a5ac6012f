#pragma once

#include "core/edit/selection_transform.h"
#include "core/gizmo/route_point.h"
#include "core/gizmo/sized_shape.h"
#include "core/gizmo/tools.h"
#include "core/view/posed_scene.h"
#include "core/view/projection.h"

namespace orrery {

struct Handle {
    enum class Kind {
        /// Moves or scales along `axis`.
        Axis,
        /// Moves at right angles to `axis`.
        Plane,
        /// Moves across the picture, or scales all axes.
        Center,
        /// Turns about `axis`.
        Ring,
        /// Turns about the line of sight, or scales all axes.
        OuterRing,
    };

    Kind kind = Kind::Center;
    int axis = 0;
    /// The Size tool has a handle at either end of an axis, -1 and 1. With 0, it works on both.
    int side = 1;

    bool operator==(const Handle&) const = default;
};

/// A handle in the picture: a line through these pixels, which for a plane or the centre encloses it.
struct HandleShape {
    Handle handle;
    std::vector<Vec2> pixels;
};

/// A point of a node's route that has the handles in place of the node.
struct HeldPoint {
    RoutePoint point;
    Mat3 parentFromAxes;
};

/// The handles of one tool on one node. They follow the true directions of their axes, at a fixed size in the picture.
struct Gizmo {
    /// It sits on the last of the selected nodes that is shown and not locked. Nothing if there is none.
    static std::optional<Gizmo> on(const std::vector<NodeId>& selection, const PosedScene& posed,
                                   const Projection& projection, const Record& tools);
    /// The Move tool's, whichever tool is chosen.
    static std::optional<Gizmo> on(const RoutePoint& point, const PosedScene& posed, const Projection& projection,
                                   const Record& tools);

    /// Those that can be seen and worked from this side, the first to be grabbed first.
    std::vector<HandleShape> shapes() const;
    std::optional<Handle> handleAt(const Vec2& pixel) const;

    /// The axis that a ring turns about, and two directions in its plane from which angles count. They are at right
    /// angles in the work frame.
    Mat3 ringBasis(const Handle& ring) const;
    /// The angle at which a ring is nearest to the viewer.
    double frontOf(const Handle& ring) const;
    /// The pixels of a ring from one angle to another.
    std::vector<Vec2> arc(const Handle& ring, double fromDegrees, double toDegrees) const;
    /// From 0 for a plane of the work frame that is seen edge-on, to 1 for one that is seen squarely.
    double facing(const Vec3& normal) const;
    /// The normal, in the work frame, of the plane that the picture is parallel to.
    Vec3 pictureNormal() const;
    Vec2 centerPixel() const { return projection.toPixel(paneFromAxes.origin).value_or(Vec2(0)); }

    NodeId node;
    Tool tool;
    WorkFrame frame;
    Affine paneFromAxes;
    /// The node whose own axes these are, or else the world.
    NodeId owner;
    /// Where the node is on the chosen frame's grid, leaving out what its animators add.
    Vec3 onGrid;
    Projection projection;
    /// Set for the Size tool, whose handles stand on the sides of this shape.
    std::optional<SizedShape> sized = std::nullopt;
    std::optional<HeldPoint> held = std::nullopt;
};

} // namespace orrery
