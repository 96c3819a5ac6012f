#include "core/io/mesh_paths.h"

#include "core/io/gltf/gltf_file.h"
#include "core/shapes/mesh_library.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>

namespace orrery {

std::vector<Address> meshShapesOf(const Scene& scene) {
    std::vector<Address> found;
    for (const NodeId id : scene.subtree(worldId)) {
        const std::vector<Record>& records = scene.node(id).shapes;
        for (int index = 0; index < std::ssize(records); ++index) {
            if (isMeshFile(records[index])) {
                found.push_back({id, Part::Shape, index});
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

Outcome relateMeshes(Scene& scene, const QString& projectPath, bool gathers) {
    const QDir home = QFileInfo(projectPath).absoluteDir();
    const QString folder = QFileInfo(projectPath).completeBaseName() + ".meshes";
    MeshLibrary library;
    std::map<std::pair<QString, double>, QString> gathered;
    for (const Address& address : meshShapesOf(scene)) {
        Record& shape = scene.editRecord(address);
        const QString relative = home.relativeFilePath(shape[shapes::file]);
        const bool isOutside = relative.startsWith("../") || QDir::isAbsolutePath(relative);
        const auto pieces = gathers && isOutside ? library.pieces(shape) : failure({});
        if (!pieces) {
            shape.set(shapes::file, relative);
            continue;
        }
        QString& copy = gathered[{relative, shape[shapes::part]}];
        if (copy.isEmpty()) {
            std::vector<const Mesh*> meshes;
            std::ranges::transform(*pieces, std::back_inserter(meshes), [](const auto& piece) { return &piece->mesh; });
            const QByteArray bytes = glbOf(meshes);
            // Named for its contents, it never replaces a mesh that an earlier save still needs.
            copy = QStringLiteral("%1/%2-%3.glb")
                       .arg(folder, QFileInfo(relative).completeBaseName(),
                            QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(8));
            if (home.exists()) {
                home.mkpath(folder);
            }
            if (Outcome written = home.exists(copy) ? Outcome() : writeAtomically(home.filePath(copy), bytes);
                !written) {
                return written;
            }
        }
        shape.set(shapes::file, copy).set(shapes::part, -1);
    }
    return {};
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

} // namespace orrery
