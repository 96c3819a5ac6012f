#include "core/io/meshes/mesh_paths.h"

#include "core/meshes/mesh_library.h"
#include "core/text/text.h"

#include <QDir>
#include <QDirIterator>

namespace orrery {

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
