#include "core/io/meshes/mesh_paths.h"

#include "core/io/gltf/gltf_file.h"
#include "core/shapes/mesh_library.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>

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

std::vector<Address> meshShapesOf(const Scene& scene) {
    std::vector<Address> found;
    for (const Node* node : scene.nodesInOrder()) {
        const std::vector<Record>& records = node->shapes;
        for (int index = 0; index < std::ssize(records); ++index) {
            if (isMeshFile(records[index])) {
                found.push_back({node->id, Part::Shape, index});
            }
        }
    }
    return found;
}

void resolveMeshes(Scene& scene, const QString& projectPath) {
    const QDir home = QFileInfo(projectPath).absoluteDir();
    for (const Address& address : meshShapesOf(scene)) {
        Record& shape = scene.editRecord(address);
        shape.set(shapes::file, QDir::cleanPath(home.absoluteFilePath(shape[shapes::file])));
    }
}

std::vector<Problem> missingMeshes(const Scene& scene) {
    std::vector<Problem> problems;
    QSet<QString> seen;
    for (const Address& address : meshShapesOf(scene)) {
        const Record& shape = scene.record(address);
        const QString path = shape[shapes::file];
        if (!seen.contains(path) && (!shape[shapes::collision] || scene.settings()[settings::collisionShapes])) {
            seen << path;
            if (!QFileInfo(path).isFile()) {
                problems.push_back(
                    {Problem::Severity::Warning,
                     Text::tr("the mesh %1 is missing, so a placeholder stands for it")
                         .arg(oneLine(QDir().relativeFilePath(path).size() < path.size() ? QDir().relativeFilePath(path)
                                                                                         : path,
                                      300))});
            }
        }
    }
    return problems;
}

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

std::vector<ValueEdit> meshesFoundIn(const Scene& scene, const QString& folder) {
    constexpr int mostFilesSearched = 200'000;
    QMultiHash<QString, QString> pathsByName;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && pathsByName.size() < mostFilesSearched;) {
        const QFileInfo file = files.nextFileInfo();
        pathsByName.insert(file.fileName().toLower(), file.absoluteFilePath());
    }
    std::vector<ValueEdit> edits;
    for (const Address& address : meshShapesOf(scene)) {
        const QString old = scene.record(address)[shapes::file];
        const QStringList candidates = pathsByName.values(QFileInfo(old).fileName().toLower());
        // Robots have visual/arm.stl beside collision/arm.stl.
        const auto sharedEnd = [&](const QString& path) {
            return std::mismatch(path.rbegin(), path.rend(), old.rbegin(), old.rend()).first - path.rbegin();
        };
        if (!QFileInfo(old).isFile() && !candidates.isEmpty()) {
            edits.push_back({address, &shapes::file, std::ranges::max(candidates, {}, sharedEnd)});
        }
    }
    return edits;
}

QStringList meshWarnings(const Scene& scene) {
    MeshLibrary library;
    QStringList warnings;
    for (const Address& address : meshShapesOf(scene)) {
        const QString path = scene.record(address)[shapes::file];
        if (const auto pieces = library.pieces(scene.record(address)); !pieces && QFileInfo(path).isFile()) {
            warnings << pieces.error();
        }
        warnings << library.warningsOf(path);
        for (const QString& needed : library.needsOf(path)) {
            if (!QFile::exists(needed)) {
                warnings << Text::tr("the mesh %1 names %2, which is missing")
                                .arg(oneLine(QFileInfo(path).fileName()), oneLine(needed, 300));
            }
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace orrery
