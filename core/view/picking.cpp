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

/// How far along the z axis it first meets the mesh, counting from `start`.
double firstMeeting(const Mesh& mesh, const Affine& rayFromMesh, double start) {
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const auto corner = [&](std::size_t which) {
            return rayFromMesh * Vec3(mesh.vertices[mesh.indices[index + which]].position);
        };
        const Vec3 a = corner(0);
        const Vec3 b = corner(1);
        const Vec3 c = corner(2);
        const Vec3 areas(cross2(b, c), cross2(c, a), cross2(a, b));
        const Vec3 weights = areas / (areas.x + areas.y + areas.z);
        const double depth = glm::dot(weights, Vec3(a.z, b.z, c.z));
        if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && depth >= start && depth < nearest) {
            nearest = depth;
        }
    }
    return nearest;
}

} // namespace

std::optional<SurfaceHit> surfaceAt(const Sight& sight, const Projection& projection, const Vec2& pixel) {
    const Ray ray = projection.rayThrough(pixel);
    const Affine toRay = rayFromPane(ray, projection);
    const double start = projection.camera().orthographic ? std::numeric_limits<double>::lowest() : 0;
    double nearest = std::numeric_limits<double>::infinity();
    std::optional<SurfaceHit> hit;
    for (const Slot slot : sight.shown) {
        if (sight.table.isLocked(slot)) {
            continue;
        }
        for (const ShapeInstance& shape : sight.table.shapes(slot)) {
            const Affine rayFromMesh = toRay * sight.pose[slot] * shape.nodeFromMesh;
            const Mat3& axes = rayFromMesh.linear;
            const Vec3 reach = Mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * shape.mesh->halfSize;
            if (std::abs(rayFromMesh.origin.x) > reach.x || std::abs(rayFromMesh.origin.y) > reach.y ||
                rayFromMesh.origin.z - reach.z > nearest) {
                continue;
            }
            if (const double depth = firstMeeting(shape.mesh->mesh, rayFromMesh, start); depth < nearest) {
                nearest = depth;
                hit = {slot, ray.origin + ray.direction * depth};
            }
        }
    }
    return hit;
}

std::optional<NodeId> nodeAt(const Sight& sight, const Projection& projection, const Vec2& pixel) {
    std::optional<NodeId> found;
    double nearest = grabRadiusInPixels;
    for (const Slot slot : sight.shown) {
        if (sight.showsAsAxes(slot) && !sight.table.isLocked(slot)) {
            const std::optional<Vec2> origin = projection.toPixel(sight.pose[slot].origin);
            if (origin && glm::distance(*origin, pixel) < nearest) {
                nearest = glm::distance(*origin, pixel);
                found = sight.rig.id(slot);
            }
        }
    }
    if (found) {
        return found;
    }
    const std::optional<SurfaceHit> hit = surfaceAt(sight, projection, pixel);
    return hit ? std::optional(sight.rig.id(hit->slot)) : std::nullopt;
}

} // namespace orrery
