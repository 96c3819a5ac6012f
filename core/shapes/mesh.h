#pragma once

#include "core/math/affine.h"
#include "core/math/box.h"
#include "core/shapes/material.h"

#include <cstdint>
#include <vector>

namespace orrery {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    /// From the texture's top left.
    glm::vec2 uv{0};
    /// In sRGB, with alpha. It multiplies the mesh's colour.
    glm::vec4 tint{1};
    glm::vec2 emissiveUv{0};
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
    Material material = {};
    /// Where in its file's frame the vertices are measured from. Floats alone would round a mesh at map coordinates.
    Vec3 origin{0.0};
    /// Empty, or one for each vertex.
    std::vector<Influence> skin = {};
    /// Each triangle takes its shade from its last vertex alone. Only a coarse mesh may be so.
    bool isFaceted = false;

    /// Moves the vertices, and leaves `origin` alone. A two-sided mesh's triangles are then turned so that they go
    /// anticlockwise as seen from where their normals point, and a one-sided mesh keeps the side that shows.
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

/// Lays a texture upright on each face, as on the side of the mesh's box that the face is most turned to.
void projectTexture(Mesh& mesh);

/// Adds a flat convex face, with a texture laid on it as on a unit cube.
void addFace(Mesh& mesh, const std::vector<Vec3>& corners, const Vec3& normal);

/// A solid from y = -1/2 to 1/2 over a polygon, whose (x, z) corners go round as +x turns toward -z.
Mesh extrude(const std::vector<Vec2>& polygon);

} // namespace orrery
