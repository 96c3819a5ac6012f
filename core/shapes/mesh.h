#pragma once

#include "core/math/affine.h"
#include "core/math/box.h"

#include <QImage>

#include <cstdint>
#include <optional>
#include <vector>

namespace orrery {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    /// From the texture's top left.
    glm::vec2 uv{0};
    /// In sRGB. It multiplies the mesh's colour.
    glm::vec3 tint{1};
};

/// How a skin's joints carry one vertex.
struct Influence {
    glm::ivec4 joints;
    glm::vec4 weights;
};

struct Mesh {
    std::vector<Vertex> vertices;
    /// Three to a triangle.
    std::vector<std::uint32_t> indices;
    /// 0xRRGGBB, for a mesh from a file that gives one.
    std::optional<int> color = std::nullopt;
    QImage texture = {};
    /// Empty, or one for each vertex.
    std::vector<Influence> skin = {};
    /// Each triangle takes its shade from its last vertex alone. Only a coarse mesh may be so.
    bool isFaceted = false;

    /// Its triangles are then turned so that they go anticlockwise as seen from where their normals point.
    void transform(const Affine& matrix);

    /// Half the size of the box that holds the mesh and is centred on its origin.
    Vec3 halfSize() const;
    Box bounds() const;
    /// How far the mesh reaches from its origin.
    double radius() const;
    /// True if negating this coordinate gives the same corners.
    bool isSymmetric(int axis) const;
};

/// A point of an outline, as (distance from the y axis, height), with the normal there.
struct ProfilePoint {
    Vec2 position;
    Vec2 normal;
};

using Profile = std::vector<ProfilePoint>;

/// Part of a circle, with angles in degrees up from the outward direction.
Profile arc(const Vec2& center, double radius, double from, double to, double fineness);

/// The smooth surface that the outlines sweep as they turn about y. Separate outlines meet at a sharp edge.
Mesh revolve(const std::vector<Profile>& profiles, double fineness);

/// Adds a flat convex face.
void addFace(Mesh& mesh, const std::vector<Vec3>& corners, const Vec3& normal);

/// A solid from y = -1/2 to 1/2 over a polygon, whose (x, z) corners go round as +x turns toward -z.
Mesh extrude(const std::vector<Vec2>& polygon);

} // namespace orrery
