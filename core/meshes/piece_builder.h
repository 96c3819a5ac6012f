#pragma once

#include "core/meshes/mesh_source.h"

#include <span>

namespace orrery {

/// A vertex as a file gives it.
struct Corner {
    Vec3 position{0.0};
    /// Without a direction, it is that of the face.
    Vec3 normal{0.0};
    /// From the texture's bottom left.
    Vec2 uv{0.0};
    std::optional<glm::vec3> color = std::nullopt;
};

/// A material, and where its texture lies.
struct Coating {
    Material material = {};
    Vec2 uvScale{1.0};
    Vec2 uvOffset{0.0};
};

/// Makes one piece of a mesh from polygons.
class PieceBuilder {
public:
    /// Makes room for this many more vertices.
    void expect(std::size_t count);
    /// A face with vertices of its own. With fewer than three, it is left out.
    void addFace(std::span<const Corner> corners);
    /// For faces to share. It needs a normal.
    void addVertex(const Corner& corner);
    void addFaceOf(std::span<const std::uint32_t> vertices);

    enum class Precision { Double, Float };
    /// Adds the piece to the file, unless it has no faces. `precision` is that in which the file holds positions.
    void finish(const Coating& coating, MeshSource& source, Precision precision = Precision::Double);

private:
    double meanEdge() const;

    Mesh mesh_;
    std::vector<Vec3> positions_;
    bool hasColors_ = false;
    /// Kept from face to face, to save allocating them.
    std::vector<Vec3> polygon_;
    std::vector<std::uint32_t> vertices_;
};

/// The cause for a face whose index is out of range.
QString noSuchVertex(std::int64_t index);
/// The warning for the same in the indices of its normals or texture coordinates.
QString noSuchNormalOrUv();

} // namespace orrery
