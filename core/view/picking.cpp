#include "core/view/picking.h"

#include <cmath>

namespace orrery {
namespace {

constexpr double grabRadiusInPixels = 10;

double cross2(const Vec3& a, const Vec3& b) {
    return a.x * b.y - a.y * b.x;
}

/// Coordinates in which the ray is the z axis. Shapes are brought here, rather than the ray into each shape's own
/// frame, so that a flattened shape, which has no inverse, can be picked too.
Affine rayFromPane(const Ray& ray, const Projection& projection) {
    const Vec3 side = glm::normalize(glm::cross(projection.axes()[1], ray.direction));
    const Mat3 linear = glm::transpose(Mat3(side, glm::cross(ray.direction, side), ray.direction));
    return {linear, -(linear * ray.origin)};
}

struct Meeting {
    double depth = std::numeric_limits<double>::infinity();
    /// In the mesh's frame.
    Vec3 point{0.0};
    Vec3 normal{0.0};
};

/// Where the z axis first meets the mesh, counting from `start`.
Meeting firstMeeting(const Mesh& mesh, const Affine& rayFromMesh, double start) {
    // A triangle whose area has this sign faces away, and is not drawn.
    const double unseen = mesh.material.isDoubleSided ? 0 : glm::determinant(rayFromMesh.linear);
    Meeting nearest;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const auto corners = [&](glm::vec3 Vertex::* part) {
            const auto at = [&](std::size_t which) { return Vec3(mesh.vertices[mesh.indices[index + which]].*part); };
            return Mat3(at(0), at(1), at(2));
        };
        const Mat3 positions = corners(&Vertex::position);
        const Vec3 a = rayFromMesh * positions[0];
        const Vec3 b = rayFromMesh * positions[1];
        const Vec3 c = rayFromMesh * positions[2];
        const Vec3 areas(cross2(b, c), cross2(c, a), cross2(a, b));
        const Vec3 weights = areas / (areas.x + areas.y + areas.z);
        const double depth = glm::dot(weights, Vec3(a.z, b.z, c.z));
        if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && depth >= start && depth < nearest.depth &&
            unseen * (areas.x + areas.y + areas.z) <= 0) {
            nearest = {depth, positions * weights, corners(&Vertex::normal) * weights};
        }
    }
    return nearest;
}

struct PixelBox {
    Vec2 low;
    Vec2 high;

    bool contains(const std::optional<Vec2>& pixel) const { return pixel && *pixel == glm::clamp(*pixel, low, high); }

    /// They overlap unless an edge of one has all of the other on its outside.
    bool overlaps(const std::array<Vec2, 3>& triangle) const {
        const auto across = [&](int from, int to) {
            return Vec2(triangle[from].y - triangle[to].y, triangle[to].x - triangle[from].x);
        };
        const Vec2 middle = (low + high) / 2.0;
        return std::ranges::all_of(
            std::array{Vec2(1, 0), Vec2(0, 1), across(0, 1), across(1, 2), across(2, 0)}, [&](const Vec2& axis) {
                const auto along = [&](int corner) { return glm::dot(triangle[corner] - middle, axis); };
                const auto [least, most] = std::minmax({along(0), along(1), along(2)});
                const double reach = glm::dot(high - middle, glm::abs(axis));
                return least <= reach && most >= -reach;
            });
    }

    bool touches(const SharedMesh& shared, const Affine& paneFromMesh, const Projection& projection) const {
        PixelBox bounds{Vec2(std::numeric_limits<double>::max()), Vec2(std::numeric_limits<double>::lowest())};
        bool allInFront = true;
        for (int corner = 0; corner < 8; ++corner) {

            const std::optional<Vec2> pixel = projection.toPixel(paneFromMesh * shared.bounds.corner(corner));
            allInFront = allInFront && pixel;
            bounds = pixel ? PixelBox{glm::min(bounds.low, *pixel), glm::max(bounds.high, *pixel)} : bounds;
        }
        if (allInFront && (glm::any(glm::lessThan(bounds.high, low)) || glm::any(glm::greaterThan(bounds.low, high)))) {
            return false;
        }
        const Mesh& mesh = shared.mesh;
        for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
            const auto corner = [&](std::size_t which) {
                return projection.toPixel(paneFromMesh * Vec3(mesh.vertices[mesh.indices[index + which]].position));
            };
            if (const auto a = corner(0), b = corner(1), c = corner(2); a && b && c && overlaps({*a, *b, *c})) {
                return true;
            }
        }
        return false;
    }
};

} // namespace

std::optional<SurfaceHit> surfaceAt(const PosedScene& posed, const Projection& projection, const Vec2& pixel,
                                    const std::vector<bool>& ignored) {
    const Ray ray = projection.rayThrough(pixel);
    const Affine toRay = rayFromPane(ray, projection);
    const double start = projection.camera().orthographic ? std::numeric_limits<double>::lowest() : 0;
    double nearest = std::numeric_limits<double>::infinity();
    std::optional<SurfaceHit> hit;
    for (const Slot slot : posed.shown) {
        if (posed.table.isLocked(slot) || (!ignored.empty() && ignored[slot])) {
            continue;
        }
        for (const ShapeInstance& shape : posed.shapes(slot)) {
            const Affine rayFromMesh = toRay * posed.pose[slot] * shape.nodeFromMesh;
            const Mat3& axes = rayFromMesh.linear;
            const Vec3 reach = Mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * shape.mesh->halfSize;
            if (shape.opacity == 0 || std::abs(rayFromMesh.origin.x) > reach.x ||
                std::abs(rayFromMesh.origin.y) > reach.y || rayFromMesh.origin.z - reach.z > nearest) {
                continue;
            }
            if (const Meeting meeting = firstMeeting(shape.mesh->mesh, rayFromMesh, start); meeting.depth < nearest) {
                nearest = meeting.depth;
                hit = {slot, shape.nodeFromMesh * meeting.point,
                       carriedNormal(shape.nodeFromMesh.linear, meeting.normal)};
            }
        }
    }
    return hit;
}

std::optional<NodeId> nodeAt(const PosedScene& posed, const Projection& projection, const Vec2& pixel,
                             NodeId pickedLast) {
    std::optional<NodeId> found;
    double nearest = grabRadiusInPixels;
    for (const Slot slot : posed.shown) {
        if (posed.showsAsAxes(slot) && !posed.table.isLocked(slot)) {
            const std::optional<Vec2> origin = projection.toPixel(posed.pose[slot].origin);
            if (origin && glm::distance(*origin, pixel) < nearest) {
                nearest = glm::distance(*origin, pixel);
                found = posed.rig.id(slot);
            }
        }
    }
    if (found) {
        return found;
    }
    std::vector<bool> passed(posed.rig.size());
    while (const std::optional<SurfaceHit> hit = surfaceAt(posed, projection, pixel, passed)) {
        const NodeId id = posed.rig.id(hit->slot);
        if (pickedLast != worldId && passed[posed.rig.slot(pickedLast)]) {
            return id;
        }
        found = found.value_or(id);
        if (pickedLast == worldId || std::ranges::none_of(posed.shapes(hit->slot), &ShapeInstance::isSeeThrough)) {
            break;
        }
        passed[hit->slot] = true;
    }
    return found;
}

std::vector<NodeId> nodesInBox(const PosedScene& posed, const Projection& projection, const Vec2& corner,
                               const Vec2& opposite) {
    const PixelBox box{glm::min(corner, opposite), glm::max(corner, opposite)};
    std::vector<NodeId> found;
    for (const Slot slot : posed.shown) {
        const auto touchesBox = [&](const ShapeInstance& shape) {
            return box.touches(*shape.mesh, posed.pose[slot] * shape.nodeFromMesh, projection);
        };
        if (!posed.table.isLocked(slot) &&
            ((posed.showsAsAxes(slot) && box.contains(projection.toPixel(posed.pose[slot].origin))) ||
             std::ranges::any_of(posed.shapes(slot), touchesBox))) {
            found.push_back(posed.rig.id(slot));
        }
    }
    return found;
}

} // namespace orrery
