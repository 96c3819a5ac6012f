#include "core/shapes/mesh.h"

#include "core/math/rotation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace orrery {
namespace {

constexpr std::uint32_t drawnStepsAround = 48;
constexpr double degreesPerArcStep = 10;

/// `point` is in a unit cube about the origin.
glm::vec2 placeOnCube(const Vec3& point, const Vec3& normal) {
    const Vec3 size = glm::abs(normal);
    if (size.y > std::max(size.x, size.z)) {
        return Vec2(point.x, point.z * glm::sign(normal.y)) + 0.5;
    }
    return Vec2(size.x > size.z ? -point.z * glm::sign(normal.x) : point.x * glm::sign(normal.z), -point.y) + 0.5;
}

/// For each point, the share of the outline's length that comes after it.
std::vector<double> sharesLeft(const Profile& profile) {
    std::vector<double> shares(profile.size());
    for (std::size_t point = profile.size() - 1; point > 0; --point) {
        shares[point - 1] = shares[point] + glm::distance(profile[point - 1].position, profile[point].position);
    }
    std::ranges::for_each(shares, [whole = shares.front()](double& share) { share /= whole; });
    return shares;
}

} // namespace

Vec3 Mesh::halfSize() const {
    glm::vec3 half(0);
    for (const Vertex& vertex : vertices) {
        half = glm::max(half, glm::abs(vertex.position));
    }
    return half;
}

double Mesh::radius() const {
    float reach = 0;
    for (const Vertex& vertex : vertices) {
        reach = std::max(reach, glm::length(vertex.position));
    }
    return reach;
}

bool Mesh::isSymmetric(int axis) const {
    const auto corners = [&](long sign) {
        std::set<std::array<long, 3>> found;
        for (const Vertex& vertex : vertices) {
            const glm::vec3 scaled = vertex.position * 1e4F;
            std::array corner{std::lround(scaled.x), std::lround(scaled.y), std::lround(scaled.z)};
            corner[axis] *= sign;
            found.insert(corner);
        }
        return found;
    };
    return corners(1) == corners(-1);
}

Profile arc(const Vec2& center, double radius, double from, double to, double fineness) {
    const int steps = static_cast<int>(std::ceil(fineness * (to - from) / degreesPerArcStep));
    Profile profile;
    for (int step = 0; step <= steps; ++step) {
        const auto [sin, cos] = sinCosDegrees(from + (to - from) * step / steps);
        profile.push_back({center + radius * Vec2(cos, sin), {cos, sin}});
    }
    return profile;
}

Mesh revolve(const std::vector<Profile>& profiles, double fineness) {
    const auto stepsAround = static_cast<std::uint32_t>(drawnStepsAround * fineness);
    // A texture needs a seam, with vertices on both sides of it. A coarse mesh never has one.
    const std::uint32_t ringSize = stepsAround + (fineness < 1 ? 0 : 1);
    Mesh mesh;
    for (const Profile& profile : profiles) {
        const std::vector<double> shares = sharesLeft(profile);
        const bool isDisc = profile.front().position.y == profile.back().position.y && profile.size() == 2;
        for (std::size_t point = 0; point < profile.size(); ++point) {
            const auto ring = static_cast<std::uint32_t>(mesh.vertices.size());
            for (std::uint32_t step = 0; step < ringSize; ++step) {
                const SinCos turn = sinCosDegrees(360.0 * step / stepsAround);
                const auto turned = [&](const Vec2& flat) {
                    return Vec3(flat.x * turn.cos, flat.y, -flat.x * turn.sin);
                };
                const Vec3 position = turned(profile[point].position);
                const Vec3 normal = turned(profile[point].normal);
                mesh.vertices.push_back({position, normal,
                                         isDisc ? placeOnCube(position / 2.0, normal)
                                                : glm::vec2(1.0 * step / stepsAround, shares[point])});
                if (point > 0 && step < stepsAround) {
                    const std::uint32_t here = ring + step;
                    const std::uint32_t next = ring + (step + 1) % ringSize;
                    mesh.indices.insert(mesh.indices.end(),
                                        {here - ringSize, next - ringSize, next, here - ringSize, next, here});
                }
            }
        }
    }
    return mesh;
}

void projectTexture(Mesh& mesh) {
    const Box box = mesh.bounds();
    const Vec3 size = glm::max(box.high - box.low, std::numeric_limits<double>::min());
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = placeOnCube((Vec3(vertex.position) - box.low) / size - 0.5, vertex.normal);
    }
}

void addFace(Mesh& mesh, const std::vector<Vec3>& corners, const Vec3& normal) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& corner : corners) {
        mesh.vertices.push_back({corner, normal, placeOnCube(corner, normal)});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    }
}

Mesh extrude(const std::vector<Vec2>& polygon) {
    Mesh mesh;
    std::vector<Vec3> top;
    std::vector<Vec3> bottom;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Vec2& a = polygon[corner];
        const Vec2& b = polygon[(corner + 1) % polygon.size()];
        addFace(mesh, {{a.x, -0.5, a.y}, {b.x, -0.5, b.y}, {b.x, 0.5, b.y}, {a.x, 0.5, a.y}},
                glm::normalize(Vec3(a.y - b.y, 0, b.x - a.x)));
        top.emplace_back(a.x, 0.5, a.y);
        bottom.emplace(bottom.begin(), a.x, -0.5, a.y);
    }
    addFace(mesh, top, {0, 1, 0});
    addFace(mesh, bottom, {0, -1, 0});
    return mesh;
}

void Mesh::transform(const Affine& matrix) {
    const float side = glm::determinant(matrix.linear) < 0 ? -1 : 1;
    for (Vertex& vertex : vertices) {
        const Vec3 normal = carriedNormal(matrix.linear, vertex.normal);
        vertex.position = matrix * Vec3(vertex.position);
        vertex.normal = isFinite(normal) ? glm::vec3(normal) * side : glm::vec3(0, 1, 0);
    }
    for (std::size_t index = 0; index < indices.size(); index += 3) {
        const auto corner = [&](std::size_t which) -> const Vertex& { return vertices[indices[index + which]]; };
        const float facing =
            glm::dot(glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position),
                     corner(0).normal + corner(1).normal + corner(2).normal);
        if ((material.isDoubleSided ? facing : side) < 0) {
            std::swap(indices[index + 1], indices[index + 2]);
        }
    }
}

Box Mesh::bounds() const {
    Box box;
    for (const Vertex& vertex : vertices) {
        box.add(Vec3(vertex.position));
    }
    return box;
}

} // namespace orrery
