#include "core/gizmo/gizmo.h"

#include <algorithm>

namespace orrery {
namespace {

// In pixels.
constexpr double axisLength = 78;
constexpr double shortestAxis = 14;
constexpr double ringRadius = 66;
constexpr double outerRingRadius = 80;
constexpr double outerScaleRingRadius = 104;
constexpr double centerRadius = 8;
constexpr double planeStart = 22;
constexpr double planeEnd = 40;
constexpr double sideStalk = 20;
constexpr double shortestStalk = 5;
constexpr double grabDistance = 8;

constexpr double degreesPerSegment = 6;

WorkFrame workFrameOf(const PosedScene& posed, const PlacementSolver& solver, Tool tool, Axes axes) {
    const Slot slot = posed.rig.slot(solver.id);
    const Slot parent = posed.rig.parent(slot);
    WorkFrame frame{.anchor = parent, .pivot = posed.pose[slot].origin};
    if (axes == Axes::Own) {
        // Scale is left out, so that a zero or negative one changes nothing. A turn has to be rigid, so it has no
        // shear.
        frame.anchorFromAxes = tool == Tool::Rotate ? solver.turn() : solver.turn() * shearing(solver.placement.shear);
    } else if (axes != Axes::Parent) {
        frame.anchor = axes == Axes::World ? worldSlot : posed.frame;
    }
    if (const std::optional<Affine> ownFrame = posed.evaluator.placementFrame(slot, posed.moment);
        ownFrame && (axes == Axes::Own || axes == Axes::Parent)) {
        frame = {worldSlot, ownFrame->linear * frame.anchorFromAxes, frame.pivot};
    }
    if (!inverted(frame.inPose(posed.pose).linear)) {
        frame = {.anchor = posed.frame, .pivot = frame.pivot};
    }
    if (tool == Tool::Rotate) {
        // The rotation turns about the attach point, wherever the node's own animators have taken its origin.
        frame.pivot -= posed.placementFrame(slot).linear * solver.turn() *
                       (glm::transpose(solver.inOwn.linear) * solver.inOwn.origin);
    }
    return frame;
}

/// The pixel of the point so many pixels' length from the centre, along each axis.
std::optional<Vec2> pixelAlongAxes(const Gizmo& gizmo, const Vec3& lengths) {
    Vec3 point = gizmo.paneFromAxes.origin;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3& direction = gizmo.paneFromAxes.linear[axis];
        point += direction / magnitude(direction) * lengths[axis] *
                 gizmo.projection.unitsPerPixel(gizmo.paneFromAxes.origin);
    }
    return gizmo.projection.toPixel(point);
}

std::vector<Vec2> circle(const Vec2& center, double radius) {
    std::vector<Vec2> pixels;
    for (int segment = 0; segment <= 360 / degreesPerSegment; ++segment) {
        const auto [sin, cos] = sinCosDegrees(segment * degreesPerSegment);
        pixels.push_back(center + Vec2(cos, sin) * radius);
    }
    return pixels;
}

void addAxes(const Gizmo& gizmo, std::vector<HandleShape>& shapes) {
    const Vec2 center = gizmo.centerPixel();
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<Vec2> tip = pixelAlongAxes(gizmo, unitAxis(axis) * axisLength);
        if (tip && glm::distance(*tip, center) > shortestAxis) {
            shapes.push_back(
                {{Handle::Kind::Axis, axis}, {center + glm::normalize(*tip - center) * centerRadius, *tip}});
        }
    }
}

void addSides(const Gizmo& gizmo, const SizedShape& sized, std::vector<HandleShape>& shapes) {
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3& direction = gizmo.paneFromAxes.linear[axis];
        for (const int side : {1, -1}) {
            const Vec3 foot = gizmo.paneFromAxes.origin + direction * (side * sized.bounds.halfSize()[axis]);
            const double stalk = side * sideStalk * gizmo.projection.unitsPerPixel(foot);
            const std::optional<Vec2> from = gizmo.projection.toPixel(foot);
            const std::optional<Vec2> to = gizmo.projection.toPixel(foot + direction / magnitude(direction) * stalk);
            if (sized.dimension(axis) && from && to && glm::distance(*from, *to) > shortestStalk) {
                shapes.push_back({{Handle::Kind::Axis, axis, side}, {*from, *to}});
            }
        }
    }
}

void addPlanes(const Gizmo& gizmo, std::vector<HandleShape>& shapes) {
    for (int axis = 0; axis < 3; ++axis) {
        HandleShape shape{{Handle::Kind::Plane, axis}, {}};
        for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0)}) {
            const Vec2 lengths = planeStart + corner * (planeEnd - planeStart);
            if (const auto pixel = pixelAlongAxes(gizmo, unitAxis((axis + 1) % 3) * lengths.x +
                                                             unitAxis((axis + 2) % 3) * lengths.y)) {
                shape.pixels.push_back(*pixel);
            }
        }
        if (shape.pixels.size() == 5 && gizmo.facing(unitAxis(axis)) > 0.2) {
            shapes.push_back(std::move(shape));
        }
    }
}

void addRings(const Gizmo& gizmo, std::vector<HandleShape>& shapes) {
    for (int axis = 0; axis < 3; ++axis) {
        const Handle ring{Handle::Kind::Ring, axis};
        // The far half would only be in the way of the other rings.
        const double reach = gizmo.facing(unitAxis(axis)) > 0.95 ? 180 : 96;
        shapes.push_back({ring, gizmo.arc(ring, gizmo.frontOf(ring) - reach, gizmo.frontOf(ring) + reach)});
    }
    const Handle outer{Handle::Kind::OuterRing};
    shapes.push_back({outer, gizmo.arc(outer, 0, 360)});
}

double distanceTo(const HandleShape& shape, const Vec2& pixel) {
    double nearest = std::numeric_limits<double>::infinity();
    int windings = 0;
    for (std::size_t index = 1; index < shape.pixels.size(); ++index) {
        const Vec2 edge = shape.pixels[index] - shape.pixels[index - 1];
        const Vec2 offset = pixel - shape.pixels[index - 1];
        const double along = std::clamp(glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-12), 0.0, 1.0);
        nearest = std::min(nearest, glm::distance(offset, edge * along));
        windings += edge.x * offset.y > edge.y * offset.x ? 1 : -1;
    }
    const bool encloses = shape.handle.kind == Handle::Kind::Plane || shape.handle.kind == Handle::Kind::Center;
    return encloses && std::abs(windings) == std::ssize(shape.pixels) - 1 ? 0 : nearest;
}

std::optional<Gizmo> sizeGizmoOn(NodeId id, const PosedScene& posed, const Projection& projection,
                                 const Record& tools) {
    const std::optional<SizedShape> sized = SizedShape::of(posed, id, tools[tools::shape]);
    if (!sized) {
        return std::nullopt;
    }
    const Slot slot = posed.rig.slot(id);
    const Affine nodeFromAxes = sized->nodeFromAxes();
    const WorkFrame frame{slot, nodeFromAxes.linear, posed.pose[slot] * (nodeFromAxes * sized->bounds.center())};
    const Affine paneFromAxes = frame.inPose(posed.pose);
    if (!inverted(paneFromAxes.linear) || !projection.toPixel(frame.pivot)) {
        return std::nullopt;
    }
    return Gizmo{.node = id,
                 .tool = Tool::Size,
                 .frame = frame,
                 .paneFromAxes = paneFromAxes,
                 .owner = id,
                 .onGrid = Vec3(0),
                 .projection = projection,
                 .sized = sized};
}

} // namespace

std::optional<Gizmo> Gizmo::on(const std::vector<NodeId>& selection, const PosedScene& posed,
                               const Projection& projection, const Record& tools) {
    const auto lead = std::find_if(selection.rbegin(), selection.rend(), [&](NodeId id) {
        return posed.shows(posed.rig.slot(id)) && !posed.table.isLocked(posed.rig.slot(id));
    });
    const Tool tool = tools[tools::tool];
    if (!hasGizmo(tool) || lead == selection.rend()) {
        return std::nullopt;
    }
    if (tool == Tool::Size) {
        return sizeGizmoOn(*lead, posed, projection, tools);
    }
    const PlacementSolver solver(posed.scene, posed.evaluator, *lead, posed.moment);
    const WorkFrame frame = workFrameOf(posed, solver, tool, tools[tools::axes]);
    const Affine paneFromAxes = frame.inPose(posed.pose);
    const std::optional<Mat3> axesFromPane = inverted(paneFromAxes.linear);
    if (!axesFromPane || !projection.toPixel(frame.pivot)) {
        return std::nullopt;
    }
    const bool isOwn = tools[tools::axes] == Axes::Own;
    // An orbit or a lag takes the attach position away from any grid, so then the steps count from the start.
    const bool countsFromStart = isOwn || solver.inParent.linear != Mat3(1.0) ||
                                 posed.evaluator.placementFrame(posed.rig.slot(*lead), posed.moment);
    const Vec3 atRest = posed.pose[posed.rig.parent(posed.rig.slot(*lead))] * solver.placement.position;
    return Gizmo{.node = *lead,
                 .tool = tool,
                 .frame = frame,
                 .paneFromAxes = paneFromAxes,
                 .owner = isOwn ? *lead : worldId,
                 .onGrid = countsFromStart ? Vec3(0) : *axesFromPane * (atRest - posed.pose[frame.anchor].origin),
                 .projection = projection};
}

std::vector<HandleShape> Gizmo::shapes() const {
    std::vector<HandleShape> found;
    if (tool == Tool::Rotate) {
        addRings(*this, found);
        return found;
    }
    if (sized) {
        addSides(*this, *sized, found);
        return found;
    }
    found.push_back({{Handle::Kind::Center}, circle(centerPixel(), centerRadius)});
    addAxes(*this, found);
    if (tool == Tool::Scale) {
        found.push_back({{Handle::Kind::OuterRing}, circle(centerPixel(), outerScaleRingRadius)});
    } else {
        addPlanes(*this, found);
    }
    return found;
}

std::optional<Handle> Gizmo::handleAt(const Vec2& pixel) const {
    std::optional<Handle> found;
    double nearest = grabDistance;
    for (const HandleShape& shape : shapes()) {
        if (const double distance = distanceTo(shape, pixel); distance < nearest) {
            nearest = distance;
            found = shape.handle;
        }
    }
    return found;
}

Mat3 Gizmo::ringBasis(const Handle& ring) const {
    if (ring.kind == Handle::Kind::Ring) {
        return {unitAxis(ring.axis), unitAxis((ring.axis + 1) % 3), unitAxis((ring.axis + 2) % 3)};
    }
    const Vec3 normal = pictureNormal();
    return {normal, perpendicularTo(normal), glm::cross(normal, perpendicularTo(normal))};
}

double Gizmo::frontOf(const Handle& ring) const {
    const Mat3 basis = paneFromAxes.linear * ringBasis(ring);
    const Vec3 toViewer = -projection.rayThrough(centerPixel()).direction;
    return glm::degrees(std::atan2(glm::dot(basis[2], toViewer), glm::dot(basis[1], toViewer)));
}

std::vector<Vec2> Gizmo::arc(const Handle& ring, double fromDegrees, double toDegrees) const {
    const Mat3 basis = paneFromAxes.linear * ringBasis(ring);
    const double radius = (ring.kind == Handle::Kind::Ring ? ringRadius : outerRingRadius) *
                          projection.unitsPerPixel(paneFromAxes.origin) /
                          std::max(magnitude(basis[1]), magnitude(basis[2]));
    const double segments = std::max(1.0, std::ceil(std::abs(toDegrees - fromDegrees) / degreesPerSegment));
    std::vector<Vec2> pixels;
    for (int corner = 0; corner <= segments; ++corner) {
        const auto [sin, cos] = sinCosDegrees(std::lerp(fromDegrees, toDegrees, corner / segments));
        pixels.push_back(
            projection.toPixel(paneFromAxes.origin + basis * Vec3(0, cos, sin) * radius).value_or(centerPixel()));
    }
    return pixels;
}

double Gizmo::facing(const Vec3& normal) const {
    return std::abs(
        glm::dot(carriedNormal(paneFromAxes.linear, normal), projection.rayThrough(centerPixel()).direction));
}

Vec3 Gizmo::pictureNormal() const {
    const Vec3 normal = glm::transpose(paneFromAxes.linear) * projection.axes()[2];
    return normal / magnitude(normal);
}

} // namespace orrery
