#include "core/meshes/gltf_meshes.h"

#include "core/meshes/mesh_file.h"
#include "core/meshes/textures.h"

#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace orrery {

namespace {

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

Texture decoded(const GltfModel& model, int index, QStringList& warnings) {
    const tinygltf::Image& image = GltfModel::at(model->images, index, "image");
    QByteArrayView bytes(image.image);
    if (image.bufferView >= 0) {
        const tinygltf::BufferView& view = GltfModel::at(model->bufferViews, image.bufferView, "bufferView");
        const QByteArrayView data(GltfModel::at(model->buffers, view.buffer, "buffer").data);
        if (const auto size = static_cast<std::size_t>(data.size());
            view.byteOffset <= size && view.byteLength <= size - view.byteOffset) {
            bytes = data.sliced(static_cast<qsizetype>(view.byteOffset), static_cast<qsizetype>(view.byteLength));
        }
    } else if (bytes.isEmpty()) {
        return {};
    }
    return decodeTexture(bytes.toByteArray(),
                         image.uri.empty() ? QString::number(index) : QString::fromStdString(image.uri), warnings);
}

/// Returns the set of texture coordinates that the texture uses.
int addMaterial(Mesh& mesh, const GltfModel& model, int material, Textures* textures) {
    const tinygltf::PbrMetallicRoughness& look =
        GltfModel::at(model->materials, material, "material").pbrMetallicRoughness;
    mesh.material.color =
        look.baseColorFactor.size() < 3 ? 0xffffff : packedColor(toSrgb(glm::make_vec3(look.baseColorFactor.data())));
    const int source = look.baseColorTexture.index < 0
                           ? -1
                           : GltfModel::at(model->textures, look.baseColorTexture.index, "texture").source;
    if (textures && source >= 0) {
        const auto [entry, isNew] = textures->images.try_emplace(source);
        mesh.material.texture = entry->second = isNew ? decoded(model, source, textures->warnings) : entry->second;
    }
    return look.baseColorTexture.texCoord;
}

Mesh pieceOf(const GltfModel& model, const tinygltf::Primitive& primitive, Textures* textures) {
    const std::vector<double> positions = model.numbers(primitive.attributes.at("POSITION"), 3);
    Mesh mesh{std::vector<Vertex>(positions.size() / 3), trianglesOf(model, primitive, positions.size() / 3)};
    const auto read = [&](const std::string& name, int width, const auto& take) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return false;
        }
        width = width > 0                                                                               ? width
                : GltfModel::at(model->accessors, found->second, "accessor").type == TINYGLTF_TYPE_VEC4 ? 4
                                                                                                        : 3;
        const std::vector<double> numbers = model.numbers(found->second, width);
        if (numbers.size() != mesh.vertices.size() * width) {
            throw BadFile{Text::tr("accessor %1 must have an element for each vertex").arg(found->second)};
        }
        for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
            take(index, &numbers[index * width]);
        }
        return true;
    };
    const int uvSet = primitive.material == -1 ? 0 : addMaterial(mesh, model, primitive.material, textures);
    read("POSITION", 3,
         [&](std::size_t index, const double* at) { mesh.vertices[index].position = glm::make_vec3(at); });
    read("TEXCOORD_" + std::to_string(uvSet), 2,
         [&](std::size_t index, const double* at) { mesh.vertices[index].uv = glm::make_vec2(at); });
    if (read("COLOR_0", 0, [&](std::size_t index, const double* at) {
            mesh.vertices[index].tint = {toSrgb(glm::make_vec3(at)), 1};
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

std::vector<Mesh> piecesOfScene(const GltfModel& model, Textures& textures) {
    std::vector<Mesh> pieces;
    std::vector<Affine> worlds(model->nodes.size());
    for (const int node : model.sceneNodes()) {
        worlds[node] =
            (model.parentOf(node) < 0 ? Affine() : worlds[model.parentOf(node)]) * compose(model.placementOf(node));
        if (const int mesh = model->nodes[node].mesh; mesh != -1) {
            for (Mesh& piece : piecesOf(model, mesh, &textures)) {
                pieces.emplace_back(std::move(piece)).transform(worlds[node]);
            }
        }
    }
    return pieces;
}

} // namespace

std::vector<Mesh> piecesOf(const GltfModel& model, int mesh, Textures* textures) {
    std::vector<Mesh> pieces;
    for (const tinygltf::Primitive& primitive : GltfModel::at(model->meshes, mesh, "mesh").primitives) {
        if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION")) {
            pieces.push_back(pieceOf(model, primitive, textures));
        }
    }
    std::erase_if(pieces, [](const Mesh& piece) { return piece.indices.empty(); });
    return pieces;
}

MeshFile readGltfMeshes(const QByteArray& bytes, const QString& path, bool whole) {
    const GltfModel model(bytes, path);
    Textures textures;
    std::vector<std::vector<Mesh>> parts;
    if (whole) {
        parts.push_back(piecesOfScene(model, textures));
    }
    for (int mesh = 0; !whole && mesh < std::ssize(model->meshes); ++mesh) {
        parts.push_back(piecesOf(model, mesh, &textures));
    }
    return {std::move(parts), model.filesRead, textures.warnings};
}

} // namespace orrery
