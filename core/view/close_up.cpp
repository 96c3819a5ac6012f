#include "core/view/close_up.h"

#include <algorithm>
#include <array>

namespace orrery {
namespace {

/// The corners of one triangle as columns, measured from the focus.
Mat3 cornersAbout(const Mesh& mesh, std::size_t first, const Affine& viewFromMesh, const Vec3& focus) {
    const auto corner = [&](std::size_t which) {
        return viewFromMesh * Vec3(mesh.vertices[mesh.indices[first + which]].position) - focus;
    };
    return {corner(0), corner(1), corner(2)};
}

/// As weights of the corners: each corner and then the nearest point of its edge, and last the nearest point of all.
std::array<Vec3, 7> fanOf(const Mat3& corners) {
    std::array<Vec3, 7> fan{};
    Vec3& nearest = fan.back() = unitAxis(0);
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    Vec3 areas;
    for (int from = 0; from < 3; ++from) {
        const int to = (from + 1) % 3;
        const Vec3 edge = corners[to] - corners[from];
        const double share = edge == Vec3(0) ? 0 : -glm::dot(corners[from], edge) / glm::dot(edge, edge);
        const Vec3 onEdge = glm::mix(unitAxis(from), unitAxis(to), std::clamp(share, 0.0, 1.0));
        fan[2 * std::size_t(from)] = unitAxis(from);
        fan[2 * std::size_t(from) + 1] = onEdge;
        nearest = glm::length(corners * onEdge) < glm::length(corners * nearest) ? onEdge : nearest;
        areas[(from + 2) % 3] = glm::dot(glm::cross(corners[from], corners[to]), normal);
    }
    if (areas.x > 0 && areas.y > 0 && areas.z > 0) {
        nearest = areas / (areas.x + areas.y + areas.z);
    }
    return fan;
}

} // namespace

double distanceToMesh(const Mesh& mesh, const Affine& viewFromMesh, const Vec3& focus) {
    double least = std::numeric_limits<double>::max();
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const Mat3 corners = cornersAbout(mesh, first, viewFromMesh, focus);
        least = std::min(least, glm::length(corners * fanOf(corners).back()));
    }
    return least;
}

Mesh closeUpOf(const Mesh& mesh, const Affine& viewFromMesh, const Vec3& focus) {
    const double side = glm::determinant(viewFromMesh.linear) < 0 ? -1 : 1;
    Mesh split;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const Mat3 corners = cornersAbout(mesh, first, viewFromMesh, focus);
        const auto start = static_cast<std::uint32_t>(split.vertices.size());
        for (const Vec3& weights : fanOf(corners)) {
            const auto mixed = [&](auto Vertex::* part) {
                const auto of = [&](int corner) {
                    return mesh.vertices[mesh.indices[first + corner]].*part * static_cast<float>(weights[corner]);
                };
                return of(0) + of(1) + of(2);
            };
            const Vec3 normal = carriedNormal(viewFromMesh.linear, mixed(&Vertex::normal)) * side;
            split.vertices.push_back({corners * weights + focus, isFinite(normal) ? normal : Vec3(0),
                                      mixed(&Vertex::uv), mixed(&Vertex::tint), mixed(&Vertex::emissiveUv)});
        }
        for (std::uint32_t rim = 0; rim < 6; ++rim) {
            split.indices.insert(split.indices.end(), {start + rim, start + (rim + 1) % 6, start + 6});
        }
    }
    return split;
}

} // namespace orrery
