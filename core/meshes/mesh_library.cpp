#include "core/meshes/mesh_library.h"

#include "core/meshes/textures.h"
#include "core/text/text.h"

#include <meshoptimizer.h>

namespace orrery {

std::shared_ptr<const SharedMesh> sharedWithSimplified(Mesh mesh) {
    constexpr std::size_t mostWholeTriangles = 100'000;
    constexpr std::size_t simplifiedTriangles = 30'000;
    const auto shared = std::make_shared<SharedMesh>(std::move(mesh));
    const Mesh& whole = shared->mesh;
    if (whole.indices.size() > 3 * mostWholeTriangles && whole.skin.empty()) {
        std::vector<std::uint32_t> kept(whole.indices.size());
        kept.resize(meshopt_simplifySloppy(kept.data(), whole.indices.data(), kept.size(),
                                           &whole.vertices[0].position.x, whole.vertices.size(), sizeof(Vertex),
                                           3 * simplifiedTriangles, 1, nullptr));
        Mesh simple{std::vector<Vertex>(kept.size()), {kept.begin(), kept.end()}, whole.material, whole.origin};
        simple.vertices.resize(meshopt_optimizeVertexFetch(simple.vertices.data(), simple.indices.data(), kept.size(),
                                                           whole.vertices.data(), whole.vertices.size(),
                                                           sizeof(Vertex)));
        shared->simplified = kept.empty() ? nullptr : std::make_shared<const SharedMesh>(std::move(simple));
    }
    return shared;
}

template <class Item>
std::shared_ptr<const Item> MeshLibrary::Cache<Item>::get(const Record& shape, double fineness) {
    if (items.size() >= room) {
        std::erase_if(items, [](const auto& entry) { return entry.second.use_count() == 1; });
        room = 2 * items.size() + 16;
    }
    const ShapeKind& kind = kindOfShape(shape);
    const double variant = kind.form(shape).variant;
    std::shared_ptr<const Item>& item = items[{&kind, variant}];
    if (!item) {
        Item made(kind.mesh(variant, fineness));
        if constexpr (std::is_same_v<Item, SharedMesh>) {
            made.coarse = kind.mesh(variant, 0.25);
            Mesh rough = kind.mesh(variant, 0.5);
            rough.material.isDoubleSided = false;
            made.rough = made.bounds.halfSize().y > 0 ? std::make_shared<const SharedMesh>(std::move(rough)) : nullptr;
        }
        item = std::make_shared<const Item>(std::move(made));
    }
    return item;
}

std::shared_ptr<const SharedMesh> MeshLibrary::mesh(const Record& shape) {
    return meshes_.get(shape, 1);
}

std::shared_ptr<const Surface> MeshLibrary::surface(const Record& shape) {
    if (!isMeshFile(shape)) {
        return surfaces_.get(shape, 4);
    }
    std::shared_ptr<const Surface>& known = fileSurfaces_[{shape[shapes::file], shape[shapes::part]}];
    if (!known) {
        Mesh whole;
        for (const auto& piece : piecesOfFile(shape).value_or(Pieces())) {
            for (const std::uint32_t index : piece->mesh.indices) {
                whole.indices.push_back(index + whole.vertices.size());
            }
            whole.origin = whole.vertices.empty() ? piece->mesh.origin : whole.origin;
            for (const Vertex& vertex : piece->mesh.vertices) {
                whole.vertices.emplace_back(vertex).position += piece->mesh.origin - whole.origin;
            }
        }
        known = std::make_shared<const Surface>(whole);
    }
    return known;
}

Result<MeshLibrary::Pieces> MeshLibrary::pieces(const Record& shape) {
    Result<Pieces> plain = isMeshFile(shape) ? piecesOfFile(shape) : Pieces{mesh(shape)};
    return plain && !shape.isInitial(shapes::texture) ? withTexture(*plain, shape[shapes::texture]) : plain;
}

MeshLibrary::Pieces MeshLibrary::withTexture(Pieces pieces, const QString& path) {
    const LoadedFile* picture = file({path, FileUse::As::Texture});
    for (std::shared_ptr<const SharedMesh>& piece : pieces) {
        if (!picture || picture->texture.isNull() || !piece->mesh.material.texture.isNull()) {
            continue;
        }
        std::weak_ptr<const SharedMesh>& known = textured_[{piece, path}];
        if (known.expired()) {
            Mesh mesh = piece->mesh;
            mesh.material.texture = picture->texture;
            mesh.material.color = 0xffffff;
            if (hasClearPixels(picture->texture.image)) {
                mesh.material.alpha = Material::Alpha::Blend;
            }
            if (std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) { return vertex.uv == glm::vec2(0); })) {
                projectTexture(mesh);
            }
            known = piece = sharedWithSimplified(std::move(mesh));
        }
        piece = known.lock();
    }
    return pieces;
}

Result<MeshLibrary::Pieces> MeshLibrary::piecesOfFile(const Record& shape) {
    const LoadedFile* loaded = file(meshUseOf(shape));
    if (!loaded) {
        return failure({});
    }
    const auto part = static_cast<std::size_t>(std::max(0.0, shape[shapes::part]));
    if (part < loaded->parts.size()) {
        return loaded->parts[part];
    }
    return failure(Text::tr("the mesh %1 cannot be read: %2")
                       .arg(oneLine(shape[shapes::file], 300),
                            loaded->error.isEmpty() ? Text::tr("it has no part %1").arg(part) : loaded->error));
}

const LoadedFile* MeshLibrary::file(const FileUse& use) {
    if (const auto known = files_.find(use); known != files_.end()) {
        return known->second.get();
    }
    return readsFiles_ ? (files_[use] = std::make_shared<const LoadedFile>(loadFile(use))).get() : nullptr;
}

void MeshLibrary::giveFiles(LoadedFiles files) {
    readsFiles_ = false;
    if (files != files_) {
        files_ = std::move(files);
        forgetFiles();
    }
}

void MeshLibrary::forgetFiles() {
    if (readsFiles_) {
        files_.clear();
    }
    fileSurfaces_.clear();
    textured_.clear();
}

Affine nodeFromMesh(const Record& shape) {
    const Affine stretch{scaling(kindOfShape(shape).form(shape).stretch)};
    const bool isAsMade =
        shape.isInitial(shapes::offset) && shape.isInitial(shapes::rotation) && shape.isInitial(shapes::scale);
    return isAsMade ? stretch : nodeFromShape(shape) * stretch;
}

} // namespace orrery
