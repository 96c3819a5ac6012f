#include "core/io/meshes/mesh_paths.h"

#include "core/text/text.h"

#include <QDir>
#include <QDirIterator>

namespace orrery {

namespace {

/// One shape for each way in which files are named, as the scene has them and as each step does.
std::vector<Record> shapesWithFiles(const Scene& scene, const std::vector<LessonStep>& steps, Shapes which) {
    std::vector<Record> found;
    std::set<std::tuple<QString, double, QString>> seen;
    const auto add = [&](const Record& shape, const Record& settings) {
        if ((isMeshFile(shape) || !shape.isInitial(shapes::texture)) &&
            (which == Shapes::All || !shape[shapes::collision] || settings[settings::collisionShapes]) &&
            seen.emplace(shape[shapes::file], shape[shapes::part], shape[shapes::texture]).second) {
            found.push_back(shape);
        }
    };
    for (const Node* node : scene.nodesInOrder()) {
        std::ranges::for_each(node->shapes, [&](const Record& shape) { add(shape, scene.settings()); });
    }
    for (const LessonStep& step : steps) {
        std::map<Address, Record> changed{{{worldId}, scene.settings()}};
        for (const auto& [address, property, value] : step.valuesFor(scene)) {
            changed.try_emplace(address, scene.record(address)).first->second.setValue(*property, value);
        }
        for (const auto& [address, record] : changed) {
            if (address.part == Part::Shape) {
                add(record, changed.at({worldId}));
            }
        }
    }
    return found;
}

bool isMissing(const QString& path, const LoadedFiles& loaded) {
    for (auto entry = loaded.lower_bound({path}); entry != loaded.end() && entry->first.path == path; ++entry) {
        if (entry->second->error.isEmpty()) {
            return false;
        }
    }
    return !QFileInfo(path).isFile();
}

QString shortPathOf(const QString& path) {
    const QString relative = QDir().relativeFilePath(path);
    return oneLine(relative.size() < path.size() ? relative : path, 300);
}

} // namespace

FileUses fileUsesOf(const Scene& scene, const std::vector<LessonStep>& steps) {
    FileUses uses;
    for (const Record& shape : shapesWithFiles(scene, steps, Shapes::All)) {
        std::ranges::move(fileUsesOf(shape), std::inserter(uses, uses.end()));
    }
    return uses;
}

std::vector<Problem> missingMeshes(const Scene& scene, const std::vector<LessonStep>& steps,
                                   const LoadedFiles& loaded) {
    std::vector<Problem> problems;
    std::set<QString> seen;
    for (const Record& shape : shapesWithFiles(scene, steps, Shapes::Shown)) {
        for (const FileUse& use : fileUsesOf(shape)) {
            if (seen.insert(use.path).second && isMissing(use.path, loaded)) {
                problems.push_back({Problem::Severity::Warning,
                                    (use.as == FileUse::As::Texture
                                         ? Text::tr("the texture %1 is missing, and is left out")
                                         : Text::tr("the mesh %1 is missing, so a placeholder stands for it"))
                                        .arg(shortPathOf(use.path))});
            }
        }
    }
    return problems;
}

QStringList meshWarnings(const Scene& scene, const std::vector<LessonStep>& steps, MeshLibrary library, Shapes which) {
    QStringList warnings;
    for (const Record& shape : shapesWithFiles(scene, steps, which)) {
        for (const FileUse& use : fileUsesOf(shape)) {
            const LoadedFile* file = library.file(use);
            if (!file || (!file->error.isEmpty() && !QFileInfo(use.path).isFile())) {
                continue;
            }
            if (use.as == FileUse::As::Texture && !file->error.isEmpty()) {
                warnings << Text::tr("the texture %1 is left out: %2").arg(oneLine(use.path, 300), file->error);
            } else if (use.as != FileUse::As::Texture && !library.piecesOfFile(shape)) {
                warnings << library.piecesOfFile(shape).error();
            }
            warnings << file->warnings << file->missingInWords();
        }
    }
    warnings.removeDuplicates();
    return warnings;
}

FileRenaming filesFoundIn(const QString& folder, const LoadedFiles& loaded) {
    constexpr int mostFilesSearched = 200'000;
    QMultiHash<QString, QString> pathsByName;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && pathsByName.size() < mostFilesSearched;) {
        const QFileInfo file = files.nextFileInfo();
        pathsByName.insert(file.fileName().toLower(), file.absoluteFilePath());
    }
    return [pathsByName, loaded](const QString& old) {
        const QStringList candidates = pathsByName.values(QFileInfo(old).fileName().toLower());
        // Robots have visual/arm.stl beside collision/arm.stl.
        const auto sharedEnd = [&](const QString& path) {
            return std::mismatch(path.rbegin(), path.rend(), old.rbegin(), old.rend()).first - path.rbegin();
        };
        return !isMissing(old, loaded) || candidates.isEmpty() ? old : std::ranges::max(candidates, {}, sharedEnd);
    };
}

} // namespace orrery
