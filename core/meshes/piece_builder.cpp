#include "core/meshes/piece_builder.h"

#include "core/files/problem.h"
#include "core/meshes/polygons.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace {

double largestPart(const Vec3& vector) {
    return std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
}

bool fitsFloats(const Vec3& vector) {
    return isFinite(vector) && largestPart(vector) < std::numeric_limits<float>::max();
}

} // namespace

void PieceBuilder::expect(std::size_t count) {
    if (positions_.size() + count > positions_.capacity()) {
        const std::size_t room = positions_.size() + std::max(count, positions_.size());
        positions_.reserve(room);
        mesh_.vertices.reserve(room);
    }
}

void PieceBuilder::addVertex(const Corner& corner) {
    if (!fitsFloats(corner.position)) {
        throw BadFile{Text::tr("a vertex is not a finite number")};
    }
    const double length = magnitude(corner.normal);
    positions_.push_back(corner.position);
    mesh_.vertices.push_back({{},
                              std::isnormal(length) ? corner.normal / length : unitAxis(1),
                              fitsFloats(Vec3(corner.uv, 0)) ? corner.uv : Vec2(0)});
    if (corner.color && isFinite(Vec3(*corner.color))) {
        mesh_.vertices.back().tint = {glm::clamp(*corner.color, 0.0F, 1.0F), 1};
        hasColors_ = true;
    }
}

void PieceBuilder::addFace(std::span<const Corner> corners) {
    if (corners.size() < 3) {
        return;
    }
    polygon_.clear();
    std::ranges::transform(corners, std::back_inserter(polygon_), &Corner::position);
    const Vec3 flat = areaNormal(polygon_);
    vertices_.clear();
    for (Corner corner : corners) {
        corner.normal = std::isnormal(glm::dot(corner.normal, corner.normal)) ? corner.normal : flat;
        vertices_.push_back(static_cast<std::uint32_t>(positions_.size()));
        addVertex(corner);
    }
    addFaceOf(vertices_);
}

void PieceBuilder::addFaceOf(std::span<const std::uint32_t> vertices) {
    polygon_.clear();
    for (const std::uint32_t vertex : vertices) {
        polygon_.push_back(positions_[vertex]);
    }
    const std::size_t first = mesh_.indices.size();
    triangulate(polygon_, mesh_.indices);
    for (std::uint32_t& index : std::span(mesh_.indices).subspan(first)) {
        index = vertices[index];
    }
}

double PieceBuilder::meanEdge() const {
    double sum = 0;
    for (std::size_t first = 0; first < mesh_.indices.size(); first += 3) {
        sum += glm::distance(positions_[mesh_.indices[first]], positions_[mesh_.indices[first + 1]]);
    }
    return 3 * sum / static_cast<double>(mesh_.indices.size());
}

void PieceBuilder::finish(const Coating& coating, MeshSource& source, Precision precision) {
    if (mesh_.indices.empty()) {
        return;
    }
    Box box;
    std::ranges::for_each(positions_, [&](const Vec3& position) { box.add(position); });
    if (largestPart(box.center()) > std::max(1000.0, 16 * largestPart(box.halfSize()))) {
        mesh_.origin = box.center();
    }
    for (std::size_t index = 0; index < positions_.size(); ++index) {
        Vertex& vertex = mesh_.vertices[index];
        const Vec2 uv = Vec2(vertex.uv) * coating.uvScale + coating.uvOffset;
        vertex.position = positions_[index] - mesh_.origin;
        vertex.emissiveUv = vertex.uv = fitsFloats(Vec3(uv, 0)) ? Vec2(uv.x, 1 - uv.y) : Vec2(0);
    }
    const Vec3 floatsFrom = precision == Precision::Float ? Vec3(0) : mesh_.origin;
    const double reach = std::max(largestPart(box.low - floatsFrom), largestPart(box.high - floatsFrom));
    const double step = std::exp2(std::floor(std::log2(reach))) * std::numeric_limits<float>::epsilon();
    if (step > meanEdge() / 50) {
        source.warn(Text::tr("its vertices are so far from its origin that they are rounded to steps of %1")
                        .arg(significantNumber(step)));
    }
    mesh_.material = coating.material;
    if (hasColors_ || !mesh_.material.texture.isNull()) {
        // Programs that let a texture stand in for the colour write that as black.
        mesh_.material.color = mesh_.material.color.value_or(0) == 0 ? 0xffffff : mesh_.material.color;
    }
    positions_ = std::vector<Vec3>();
    mesh_.vertices.shrink_to_fit();
    source.addPiece(std::move(mesh_));
}

QString noSuchVertex(std::int64_t index) {
    return Text::tr("a face names the vertex %1, which the file does not have").arg(index);
}

QString noSuchNormalOrUv() {
    return Text::tr("its faces name normals or texture coordinates that it does not have");
}

} // namespace orrery
