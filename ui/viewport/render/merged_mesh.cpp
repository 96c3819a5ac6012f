#include "ui/viewport/render/merged_mesh.h"

namespace orrery {
namespace {

constexpr std::size_t mostMergedTriangles = 1000;

const std::shared_ptr<const SharedMesh>& standInFor(const DrawList::Batch& batch) {
    static const auto standIn = [](bool isDoubleSided) {
        return std::make_shared<const SharedMesh>(Mesh{{}, {}, {.isDoubleSided = isDoubleSided}});
    };
    static const std::array standIns{standIn(true), standIn(false)};
    return standIns[cullsBackFaces(batch.pass, *batch.mesh) ? 1 : 0];
}

} // namespace

bool isWorthMerging(const DrawList::Batch& batch) {
    const Mesh& mesh = batch.drawnMesh();
    const bool isSolid = batch.pass == Pass::Solid || batch.pass == Pass::Small;
    const bool isPlain =
        marksSelection(batch.pass) || (isSolid && batch.mesh->mesh.material.isPlain() && !mesh.isFaceted);
    return isPlain && !batch.closeUp && batch.shapes.size() * batch.trianglesEach() <= mostMergedTriangles;
}

DrawList::BatchKey MergedMesh::keyFor(const DrawList::Batch& batch) {
    return {batch.pass, standInFor(batch).get(), false, false, false};
}

MergedMesh::MergedMesh(const DrawList::Batch& first)
    : batch_{.pass = first.pass, .mesh = standInFor(first), .rank = first.rank} {
    // A pass that marks the selection has one colour, and knows nothing of tints.
    const glm::mat4 identity(1);
    batch_.shapes = {{{identity[0], identity[1], identity[2]},
                      marksSelection(first.pass) ? first.shapes.front().color : glm::vec4(1)}};
}

void MergedMesh::add(const DrawList::Batch& batch, std::span<const GpuShape> shapes) {
    const Mesh& mesh = batch.drawnMesh();
    for (const GpuShape& shape : shapes) {
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        const glm::mat3x4 rows(shape.rows[0], shape.rows[1], shape.rows[2]);
        // As in instance.glsl.
        const glm::vec3 sizes = glm::abs(rows[0]) + glm::abs(rows[1]) + glm::abs(rows[2]);
        const glm::mat3 axes = glm::mat3(rows) / std::max(sizes.x + sizes.y + sizes.z, 1e-30F);
        const glm::mat3 cofactors =
            glm::mat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])) *
            (glm::determinant(axes) < 0 ? -1.0F : 1.0F);
        for (const Vertex& vertex : mesh.vertices) {
            mesh_.vertices.push_back({.position = glm::vec4(vertex.position, 1) * rows,
                                      .normal = vertex.normal * cofactors,
                                      .tint = vertex.tint * shape.color});
        }
        const std::size_t second = batch.isReversed ? 2 : 1;
        for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
            for (const std::size_t offset : {std::size_t(0), second, 3 - second}) {
                mesh_.indices.push_back(first + mesh.indices[corner + offset]);
            }
        }
    }
}

Mesh partOf(const Mesh& mesh, std::size_t first, std::size_t count) {
    Mesh part;
    part.vertices.reserve(3 * count);
    for (const std::uint32_t index : std::span(mesh.indices).subspan(3 * first, 3 * count)) {
        part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()));
        part.vertices.push_back(mesh.vertices[index]);
    }
    return part;
}

} // namespace orrery
