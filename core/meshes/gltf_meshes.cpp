#include "core/meshes/gltf_meshes.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace orrery {

namespace {

constexpr double farInSizes = 1000;

std::vector<std::uint32_t> trianglesOf(const GltfModel& model, const tinygltf::Primitive& primitive,
                                       std::size_t vertexCount) {
    std::vector<double> corners(vertexCount);
    std::iota(corners.begin(), corners.end(), 0.0);
    if (primitive.indices != -1) {
        corners = model.numbers(primitive.indices, 1);
    }
    if (std::ranges::any_of(corners,
                            [&](double corner) { return corner < 0 || corner >= static_cast<double>(vertexCount); })) {
        throw BadFile{Text::tr("a vertex index in accessor %1 is out of range").arg(primitive.indices)};
    }
    const bool isStrip = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
    const bool isFan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
    std::vector<std::uint32_t> indices;
    for (std::size_t last = 2; last < corners.size(); last += isStrip || isFan ? 1 : 3) {
        const std::size_t swapped = isStrip ? last % 2 : 0;
        for (const std::size_t corner : {isFan ? 0 : last - 2, last - 1 + swapped, last - swapped}) {
            indices.push_back(static_cast<std::uint32_t>(corners[corner]));
        }
    }
    return indices;
}

/// glTF asks for flat shading where a mesh has no normals.
void shadeFlat(Mesh& mesh) {
    const Mesh shared = mesh;
    mesh.vertices.clear();
    mesh.skin.clear();
    for (std::size_t index = 0; index < shared.indices.size(); ++index) {
        const auto corner = [&](std::size_t which) {
            return shared.vertices[shared.indices[index / 3 * 3 + which]].position;
        };
        const glm::vec3 across = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        mesh.vertices.emplace_back(shared.vertices[shared.indices[index]]).normal =
            glm::length(across) > 0 ? glm::normalize(across) : across;
        if (!shared.skin.empty()) {
            mesh.skin.push_back(shared.skin[shared.indices[index]]);
        }
        mesh.indices[index] = index;
    }
}

Mesh pieceOf(const GltfModel& model, const tinygltf::Primitive& primitive, GltfMaterials& materials) {
    const std::vector<double> positions = model.numbers(primitive.attributes.at("POSITION"), 3);
    Mesh mesh{std::vector<Vertex>(positions.size() / 3), trianglesOf(model, primitive, positions.size() / 3)};
    const auto read = [&](const std::string& name, int width, const auto& take) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return false;
        }
        const std::vector<double> numbers = model.numbers(found->second, width);
        if (numbers.size() != mesh.vertices.size() * width) {
            throw BadFile{Text::tr("accessor %1 must have an element for each vertex").arg(found->second)};
        }
        for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
            take(index, &numbers[index * width]);
        }
        return true;
    };
    const GltfMaterial look = primitive.material == -1 ? GltfMaterial() : materials.at(primitive.material);
    mesh.material = look.material;
    read("POSITION", 3,
         [&](std::size_t index, const double* at) { mesh.vertices[index].position = glm::make_vec3(at); });
    const auto readUv = [&](const TextureMapping& mapping, glm::vec2 Vertex::* uv) {
        read("TEXCOORD_" + std::to_string(mapping.set), 2, [&](std::size_t index, const double* at) {
            mesh.vertices[index].*uv = mapping.matrix * glm::vec3(at[0], at[1], 1);
        });
    };
    readUv(look.texture, &Vertex::uv);
    readUv(look.emissiveTexture, &Vertex::emissiveUv);
    const bool hasAlpha =
        primitive.attributes.contains("COLOR_0") &&
        GltfModel::at(model->accessors, primitive.attributes.at("COLOR_0"), "accessor").type == TINYGLTF_TYPE_VEC4;
    if (read("COLOR_0", hasAlpha ? 4 : 3, [&](std::size_t index, const double* at) {
            mesh.vertices[index].tint = {toSrgb(glm::make_vec3(at)), hasAlpha ? at[3] : 1};
        })) {
        mesh.material.color = mesh.material.color.value_or(0xffffff);
    }
    if (read("JOINTS_0", 4, [&](std::size_t, const double* at) {
            mesh.skin.push_back({glm::clamp(glm::make_vec4(at), 0.0, 65535.0), {1, 0, 0, 0}});
        })) {
        read("WEIGHTS_0", 4, [&](std::size_t index, const double* at) {
            const double sum = at[0] + at[1] + at[2] + at[3];
            mesh.skin[index].weights = sum > 0 ? glm::make_vec4(at) / sum : glm::dvec4(1, 0, 0, 0);
        });
    }
    if (!read("NORMAL", 3,
              [&](std::size_t index, const double* at) { mesh.vertices[index].normal = glm::make_vec3(at); })) {
        shadeFlat(mesh);
    }
    return mesh;
}

std::vector<Mesh> piecesOfScene(const GltfModel& model, GltfMaterials& materials) {
    std::vector<Mesh> pieces;
    std::vector<Affine> worlds(model->nodes.size());
    for (const int node : model.sceneNodes()) {
        worlds[node] =
            (model.parentOf(node) < 0 ? Affine() : worlds[model.parentOf(node)]) * compose(model.placementOf(node));
        if (const int mesh = model->nodes[node].mesh; mesh != -1) {
            for (Mesh& piece : piecesOf(model, mesh, materials)) {
                // Floats would round the vertices of a piece that is far away for its size.
                const bool isFar =
                    magnitude(worlds[node].origin) > farInSizes * longestAxis(worlds[node].linear) * piece.radius();
                piece.origin = isFar ? worlds[node].origin : Vec3(0);
                piece.transform({worlds[node].linear, worlds[node].origin - piece.origin});
                pieces.push_back(std::move(piece));
            }
        }
    }
    return pieces;
}

} // namespace

std::vector<Mesh> piecesOf(const GltfModel& model, int mesh, GltfMaterials& materials) {
    std::vector<Mesh> pieces;
    for (const tinygltf::Primitive& primitive : GltfModel::at(model->meshes, mesh, "mesh").primitives) {
        if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION")) {
            pieces.push_back(pieceOf(model, primitive, materials));
        }
    }
    std::erase_if(pieces, [](const Mesh& piece) { return piece.indices.empty(); });
    return pieces;
}

MeshFile readGltfMeshes(const QByteArray& bytes, const QString& path, bool whole) {
    const GltfModel model(bytes, path);
    GltfMaterials materials(model, true);
    std::vector<std::vector<Mesh>> parts;
    if (whole) {
        parts.push_back(piecesOfScene(model, materials));
    }
    for (int mesh = 0; !whole && mesh < std::ssize(model->meshes); ++mesh) {
        parts.push_back(piecesOf(model, mesh, materials));
    }
    return {std::move(parts), model.needs, materials.warnings(), gltfSourceOf(model)};
}

} // namespace orrery
