#include "core/meshes/loaded_file.h"

#include "core/files/files.h"
#include "core/meshes/mesh_file.h"
#include "core/meshes/mesh_library.h"
#include "core/meshes/textures.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {

namespace {

LoadedFile loadedTexture(const QString& path) {
    LoadedFile loaded{path};
    if (const Result<QByteArray> bytes = QFile::exists(path) ? readWhole(path) : failure(Text::tr("it is missing"))) {
        loaded.texture = decodeTexture(*bytes, path, loaded.warnings);
    } else {
        loaded.error = bytes.error();
    }
    return loaded;
}

LoadedFile loadedMesh(const QString& path, bool whole) {
    Result<MeshFile> file = loadMeshFile(path, whole);
    if (!file) {
        return {path, file.error()};
    }
    LoadedFile loaded{.path = path, .needs = file->needs, .warnings = file->warnings, .source = file->source};
    for (const NeededFile& need : loaded.needs) {
        if (need.kind != NeededFile::Kind::SparePicture && !QFile::exists(need.path)) {
            loaded.missing << need.path;
        }
    }
    loaded.missing.removeDuplicates();
    for (std::vector<Mesh>& part : file->parts) {
        MeshLibrary::Pieces& pieces = loaded.parts.emplace_back();
        for (Mesh& piece : part) {
            pieces.push_back(sharedWithSimplified(std::move(piece)));
        }
    }
    return loaded;
}

} // namespace

FileUse meshUseOf(const Record& shape) {
    return {shape[shapes::file], shape[shapes::part] < 0 ? FileUse::As::WholeMesh : FileUse::As::MeshParts};
}

std::vector<FileUse> fileUsesOf(const Record& shape) {
    std::vector<FileUse> uses;
    if (isMeshFile(shape)) {
        uses.push_back(meshUseOf(shape));
    }
    if (!shape.isInitial(shapes::texture)) {
        uses.push_back({shape[shapes::texture], FileUse::As::Texture});
    }
    return uses;
}

QStringList LoadedFile::missingInWords() const {
    QStringList words;
    for (const QString& needed : missing) {
        words << Text::tr("the mesh %1 names %2, which is missing")
                     .arg(oneLine(QFileInfo(path).fileName()), oneLine(needed, 300));
    }
    return words;
}

LoadedFile loadFile(const FileUse& use) try {
    if (use.as == FileUse::As::Texture) {
        return loadedTexture(use.path);
    }
    const bool whole = use.as == FileUse::As::WholeMesh;
    const QFileInfo link(use.path);
    if (!link.isSymLink() || !link.isFile()) {
        return loadedMesh(use.path, whole);
    }
    // What it needs is beside the file that the link stands for, except in a folder of links to scattered files.
    LoadedFile real = loadedMesh(link.canonicalFilePath(), whole);
    if (real.isComplete()) {
        real.path = real.needs.empty() ? use.path : real.path;
        return real;
    }
    LoadedFile linked = loadedMesh(use.path, whole);
    const auto found = [](const LoadedFile& file) {
        return file.error.isEmpty()
                   ? std::ranges::count_if(file.needs, [](const NeededFile& need) { return QFile::exists(need.path); })
                   : -1;
    };
    return found(real) > found(linked) ? std::move(real) : std::move(linked);
} catch (const std::bad_alloc&) {
    return {use.path, Text::tr("there is not enough memory for it")};
}

} // namespace orrery
