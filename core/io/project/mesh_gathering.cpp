#include "core/io/project/mesh_gathering.h"

#include "core/io/gltf/gltf_file.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/meshes/mesh_library.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QDir>

namespace orrery {

namespace {

/// True for a file that is there, and would not come along if the folder moved.
bool isOutside(const QString& path, const QDir& folder) {
    const QString real = QFileInfo(path).canonicalFilePath();
    const QString relative = QDir(folder.canonicalPath()).relativeFilePath(real);
    return !real.isEmpty() && (relative.startsWith("../") || QDir::isAbsolutePath(relative));
}

/// Named for its contents, a copy never replaces a mesh that an earlier save still needs.
Result<QString> writeCopy(const MeshLibrary::Pieces& pieces, const QString& folder, const QString& name) {
    std::vector<const Mesh*> meshes;
    std::ranges::transform(pieces, std::back_inserter(meshes), [](const auto& piece) { return &piece->mesh; });
    const QByteArray bytes = glbOf(meshes);
    const QString path =
        QStringLiteral("%1/%2-%3.glb")
            .arg(folder, name, QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(8));
    QDir().mkdir(folder);
    return (QFile::exists(path) ? Outcome() : writeAtomically(path, bytes)).map([&] { return path; });
}

} // namespace

Result<QStringList> relateMeshes(Scene& scene, const WriteRequest& request) {
    const QDir home = QFileInfo(request.path).absoluteDir();
    const QString folder = home.filePath(QFileInfo(request.path).completeBaseName() + ".meshes");
    MeshCopies forThisSave;
    MeshCopies& copies = request.meshCopies ? *request.meshCopies : forThisSave;
    MeshLibrary library;
    std::map<QString, bool> reachesOut;
    QStringList warnings;
    for (const Address& address : meshShapesOf(scene)) {
        Record& shape = scene.editRecord(address);
        QString& copy = copies[{shape[shapes::file], shape[shapes::part]}];
        if (QFileInfo(copy).isFile()) {
            shape.set(shapes::file, copy).set(shapes::part, -1);
        }
        const QString path = shape[shapes::file];
        const auto pieces = request.gathersMeshes ? library.pieces(shape) : failure({});
        const auto [entry, isNew] = reachesOut.try_emplace(path);
        if (isNew) {
            entry->second = std::ranges::any_of(library.needsOf(path) << path,
                                                [&](const QString& file) { return isOutside(file, home); });
        }
        if (request.gathersMeshes && entry->second) {
            if (!pieces) {
                warnings << Text::tr("%1, so it was not copied").arg(pieces.error());
            } else if (const Result<QString> written = writeCopy(*pieces, folder, QFileInfo(path).completeBaseName())) {
                shape.set(shapes::file, copy = *written).set(shapes::part, -1);
            } else {
                return failure(written.error());
            }
        }
        shape.set(shapes::file, home.relativeFilePath(shape[shapes::file]));
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace orrery
