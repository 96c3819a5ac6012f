#include "core/view/framing.h"

#include "core/math/box.h"
#include "core/view/route.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr int leastSamples = 8;
constexpr int mostSamples = 48;
constexpr int samplesOfPath = 48;
/// Large scenes are sampled at fewer moments, so that about this many matrices are computed.
constexpr int matrixBudget = 100'000;
constexpr int quickMatrixBudget = 10'000;
/// Of a stepped scene, only the start is taken in: as much as needs this many steps of one node.
constexpr double stepBudget = 20'000;
/// Past this many points, the box around them is as good and much quicker to fit.
constexpr std::size_t mostPoints = 20'000;
/// The share of the picture that the extent fills. The rest is room for labels.
constexpr double fill = 0.82;
constexpr double emptyHalfSize = 3;
/// With an origin farther off than this, the shapes would be less than a pixel.
constexpr double diagonalsAboutShapes = 1000;
/// A model brings cameras, lights and targets that stand well away from it.
constexpr double diagonalsAboutModel = 0.35;

Box boxAround(const Extent& extent) {
    Box box;
    for (const Vec3& point : extent) {
        box.add(point);
    }
    return box;
}

void addCorners(Extent& extent, const Affine& paneFromBox, const Vec3& halfSize) {
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 point = paneFromBox * Box{-halfSize, halfSize}.corner(corner);
        if (magnitude(point) < farthestCamera) {
            extent.push_back(point);
        }
    }
}

void addPoints(Extent& extent, const PosedScene& posed, Slot slot, const Route& route) {
    const Affine paneFromParent = posed.placementFrame(slot);
    for (const double count : route.samples(route.whole(), samplesOfPath)) {
        if (const Vec3 point = paneFromParent * route.at(count); magnitude(point) < farthestCamera) {
            extent.push_back(point);
        }
    }
}

/// Of very many points, only the box around them is kept.
void thinOut(Extent& extent) {
    if (extent.size() > mostPoints) {
        const Box box = boxAround(extent);
        extent.clear();
        addCorners(extent, {.origin = box.center()}, box.halfSize());
    }
}

/// The corners of shapes, and apart from them the origins of nodes, since those may lie far from all that there is to
/// see.
struct Reach {
    Extent shapes;
    Extent origins;

    void add(const PosedScene& posed, Slot slot) {
        if (magnitude(posed.pose[slot].origin) < farthestCamera) {
            origins.push_back(posed.pose[slot].origin);
        }
        for (const ShapeInstance& shape : posed.shapes(slot)) {
            addCorners(shapes, posed.pose[slot] * shape.nodeFromMesh * Affine{.origin = shape.mesh->bounds.center()},
                       shape.mesh->bounds.halfSize());
        }
        thinOut(shapes);
    }

    /// Of a crowd, only the box around it all is kept.
    void add(const PosedScene& posed, std::span<const Slot> members) {
        if (9 * members.size() <= mostPoints) {
            std::ranges::for_each(members, [&](Slot slot) { add(posed, slot); });
            return;
        }
        Box all;
        for (const Slot slot : members) {
            const Affine paneFromNode = posed.pose[slot];
            const Mat3& axes = paneFromNode.linear;
            const Box box =
                Box::around(paneFromNode.origin,
                            (glm::abs(axes[0]) + glm::abs(axes[1]) + glm::abs(axes[2])) * posed.table.reach(slot));
            if (glm::dot(box.low, box.low) + glm::dot(box.high, box.high) < farthestCamera * farthestCamera / 2) {
                all.add(box);
            }
        }
        addCorners(shapes, {.origin = all.center()}, all.halfSize());
    }

    /// The shapes, and of these points those that are at most this many of their diagonals away from them.
    Extent withNearby(const Extent& points, double diagonals) const {
        const Box box = boxAround(shapes);
        const double room = shapes.empty() ? 0 : 2 * diagonals * magnitude(box.halfSize());
        Extent extent = shapes;
        std::ranges::copy_if(points, std::back_inserter(extent), [&](const Vec3& point) {
            return room == 0 || magnitude(point - glm::clamp(point, box.low, box.high)) <= room;
        });
        thinOut(extent);
        return extent;
    }

    Extent extent(const ShapeTable& table) const {
        return withNearby(origins, table.hasModels() ? diagonalsAboutModel : diagonalsAboutShapes);
    }
};

} // namespace

Extent extentOf(const PosedScene& posed, const std::vector<NodeId>& roots) {
    std::vector<Slot> members;
    for (const NodeId root : posed.scene.topmost(roots)) {
        const Slot first = posed.rig.slot(root);
        members.insert(members.end(), std::ranges::lower_bound(posed.shown, first),
                       std::ranges::lower_bound(posed.shown, posed.rig.subtreeEnd(first)));
    }
    Reach reach;
    reach.add(posed, members);
    Extent extent = reach.extent(posed.table);
    // A bare node that was chosen along with others is meant.
    for (const NodeId root : roots.size() > 1 ? roots : std::vector<NodeId>()) {
        const Slot slot = posed.rig.slot(root);
        if (posed.shows(slot) && posed.showsAsAxes(slot) && magnitude(posed.pose[slot].origin) < farthestCamera) {
            extent.push_back(posed.pose[slot].origin);
        }
    }
    if (const Slot slot = roots.size() == 1 ? posed.rig.slot(roots.front()) : worldSlot; posed.shows(slot)) {
        if (const std::optional<Route> route = Route::of(posed.scene, posed.rig, slot); route && route->isPath()) {
            addPoints(extent, posed, slot, *route);
        }
    }
    return extent;
}

Extent extentOverTime(const CompiledScene& compiled, const PaneState& pane, const Moment& moment, Sampling sampling) {
    const Record& values = compiled.scene().settings();
    // A step of one node takes as long as about so many plain matrices.
    constexpr double matricesPerStep = 4;
    const int matrices =
        compiled.rig().size() + static_cast<int>(matricesPerStep * compiled.evaluator().constraintCost());
    const int samples = sampling == Sampling::Quick ? std::min(quickMatrixBudget / matrices, mostSamples)
                                                    : std::clamp(matrixBudget / matrices, leastSamples, mostSamples);
    const double span = std::min(values[settings::length], compiled.evaluator().ticksWithin(stepBudget));
    Reach reach;
    Extent rails;
    reach.origins.emplace_back(0);
    for (int sample = 0; sample <= samples; ++sample) {
        // Steps of the golden ratio never fall in time with a motion that repeats.
        const double share = std::fmod(sample * 0.6180339887, 1.0);
        const Moment when = sample == samples ? moment : Moment::atTick(share * span, values[settings::fps]);
        if (const Result<PosedScene> posed = posedSceneOf(compiled, pane, when)) {
            reach.add(*posed, posed->shown);
            if (sample == samples) {
                for (const auto& [slot, route] : shownPaths(*posed)) {
                    addPoints(rails, *posed, slot, route);
                }
            }
        }
    }
    Extent extent = reach.extent(compiled.shapes());
    std::ranges::copy(reach.withNearby(rails, diagonalsAboutShapes), std::back_inserter(extent));
    if (pane.frame(compiled.scene()) != worldId) {
        // The pane is there to show how things stand to its node.
        std::ranges::copy(reach.withNearby({Vec3(0)}, diagonalsAboutShapes), std::back_inserter(extent));
    }
    if (boxAround(extent).halfSize() == Vec3(0)) {
        addCorners(extent, {}, Vec3(emptyHalfSize / 2));
    }
    return extent;
}

Camera framed(const Projection& projection, const Extent& extent) {
    Camera camera = projection.camera();
    if (extent.empty()) {
        return camera;
    }
    const Box box = boxAround(extent);
    if (box.halfSize() == Vec3(0)) {
        camera.target = box.center();
        camera.distance = emptyHalfSize / projection.halfExtent().y;
        return camera;
    }

    // Each side of the picture is a plane that is pushed in until it touches a point.
    const Vec2 slope = projection.halfExtent() * fill;
    const Mat3 viewFromPane = glm::transpose(projection.axes());
    Box touched;
    double nearest = 0;
    for (const Vec3& point : extent) {
        const Vec3 view = viewFromPane * (point - box.center());
        const Vec3 lean(camera.orthographic ? Vec2(0) : slope * view.z, 0);
        touched.high = glm::max(touched.high, view + lean);
        touched.low = glm::min(touched.low, view - lean);
        nearest = std::max(nearest, view.z);
    }
    const Vec2 needed = Vec2(touched.halfSize()) / slope;
    camera.target = box.center() + projection.axes() * Vec3(Vec2(touched.center()), 0);
    camera.distance = std::clamp(std::max({needed.x, needed.y, 1.2 * nearest}), nearestCamera, farthestCamera);
    return camera;
}

} // namespace orrery
