#include "core/meshes/mesh_library.h"

#include "core/files/files.h"
#include "core/meshes/mesh_file.h"
#include "core/meshes/textures.h"
#include "core/text/text.h"

namespace orrery {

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
    const auto [texture, isNew] = textures_.try_emplace(path);
    if (isNew) {
        QStringList& warnings = warnings_[path] = {};
        if (const Result<QByteArray> bytes = readWhole(path)) {
            texture->second = decodeTexture(*bytes, path, warnings);
        } else {
            warnings << Text::tr("the texture %1 is left out: %2").arg(oneLine(path, 300), bytes.error());
        }
    }
    for (std::shared_ptr<const SharedMesh>& piece : pieces) {
        if (texture->second.isNull() || !piece->mesh.material.texture.isNull()) {
            continue;
        }
        std::weak_ptr<const SharedMesh>& known = textured_[{piece, path}];
        if (known.expired()) {
            Mesh mesh = piece->mesh;
            mesh.material.texture = texture->second;
            mesh.material.color = 0xffffff;
            if (std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) { return vertex.uv == glm::vec2(0); })) {
                projectTexture(mesh);
            }
            known = piece = std::make_shared<const SharedMesh>(std::move(mesh));
        }
        piece = known.lock();
    }
    return pieces;
}

Result<MeshLibrary::Pieces> MeshLibrary::piecesOfFile(const Record& shape) {
    const QString path = shape[shapes::file];
    const bool whole = shape[shapes::part] < 0;
    const auto [entry, isNew] = files_.try_emplace({path, whole});
    if (isNew) {
        entry->second = loadMeshFile(path, whole).map([&](MeshFile file) {
            needs_[path] = file.needs;
            warnings_[path] = file.warnings;
            std::vector<std::vector<Mesh>>& parts = file.parts;
            std::vector<Pieces> shared(parts.size());
            for (std::size_t part = 0; part < parts.size(); ++part) {
                for (Mesh& piece : parts[part]) {
                    shared[part].push_back(std::make_shared<const SharedMesh>(std::move(piece)));
                }
            }
            return shared;
        });
    }
    const auto part = static_cast<std::size_t>(std::max(0.0, shape[shapes::part]));
    if (entry->second && part < entry->second->size()) {
        return (*entry->second)[part];
    }
    return failure(
        Text::tr("the mesh %1 cannot be read: %2")
            .arg(oneLine(path, 300), entry->second ? Text::tr("it has no part %1").arg(part) : entry->second.error()));
}

Affine nodeFromMesh(const Record& shape) {
    const Affine stretch{scaling(kindOfShape(shape).form(shape).stretch)};
    const bool isAsMade =
        shape.isInitial(shapes::offset) && shape.isInitial(shapes::rotation) && shape.isInitial(shapes::scale);
    return isAsMade ? stretch : nodeFromShape(shape) * stretch;
}

} // namespace orrery
