#include "core/io/common/file_paths.h"

#include <QDir>
#include <QHash>
#include <QStandardPaths>

namespace orrery {

namespace {

/// Many shapes name the same file, and a renaming may look at the disk.
FileRenaming askingOnce(const FileRenaming& rename) {
    return [&rename, known = QHash<QString, QString>{{QString(), QString()}}](const QString& path) mutable {
        const auto found = known.constFind(path);
        return found != known.constEnd() ? *found : *known.insert(path, rename(path));
    };
}

bool startsIn(const QString& path, const QString& folder) {
    return !folder.isEmpty() && path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

} // namespace

std::vector<ValueEdit> editsToRenameFiles(const Scene& scene, const FileRenaming& rename) {
    const FileRenaming renamed = askingOnce(rename);
    std::vector<ValueEdit> edits;
    const auto visit = [&](const Record& record, const Address& address) {
        for (const auto& [property, value] : record.entries()) {
            if (property->type == ValueType::File) {
                if (const QString path = renamed(std::get<QString>(value)); path != std::get<QString>(value)) {
                    edits.push_back({address, property, path});
                }
            } else if (property == &settings::recordings) {
                std::vector<Record> list = record[settings::recordings].all();
                for (Record& each : list) {
                    each.set(recordings::file, renamed(each[recordings::file]));
                }
                if (list != record[settings::recordings].all()) {
                    edits.push_back({address, property, Records(std::move(list))});
                }
            }
        }
    };
    for (const Node* node : scene.nodesInOrder()) {
        visit(node->values, {node->id});
        for (const Part part : {Part::Shape, Part::Animator}) {
            for (int index = 0; index < std::ssize(node->parts(part)); ++index) {
                visit(node->parts(part)[index], {node->id, part, index});
            }
        }
    }
    return edits;
}

int renameFiles(Scene& scene, const FileRenaming& rename) {
    const std::vector<ValueEdit> edits = editsToRenameFiles(scene, rename);
    for (const auto& [address, property, value] : edits) {
        scene.editRecord(address).setValue(*property, value);
    }
    return static_cast<int>(edits.size());
}

int renameFiles(std::vector<LessonStep>& steps, const FileRenaming& rename) {
    const FileRenaming renamed = askingOnce(rename);
    int count = 0;
    for (LessonStep& step : steps) {
        for (ValueEdit& edit : step.values) {
            if (edit.property->type == ValueType::File) {
                const Value path = renamed(std::get<QString>(edit.value));
                count += std::exchange(edit.value, path) != path ? 1 : 0;
            }
        }
    }
    return count;
}

int renameFiles(Project& project, const FileRenaming& rename) {
    return renameFiles(project.scene, rename) + renameFiles(project.steps, rename);
}

bool namesFiles(const Project& project) {
    bool isAsked = false;
    const FileRenaming note = [&](const QString& path) {
        isAsked = true;
        return path;
    };
    std::vector<LessonStep> steps = project.steps;
    renameFiles(steps, note);
    editsToRenameFiles(project.scene, note);
    return isAsked;
}

QString realPathOf(const QString& path) {
    if (const QString real = QFileInfo(path).canonicalFilePath(); !real.isEmpty()) {
        return real;
    }
    const QFileInfo file(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path);
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

QString homeOf(const QString& projectPath) {
    return QFileInfo(realPathOf(projectPath)).path();
}

bool isInside(const QString& path, const QString& home) {
    return startsIn(QFileInfo(path).canonicalFilePath(), home);
}

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/orrery/recovery";
}

FileRenaming resolvingFrom(const QString& projectPath) {
    return [home = QDir(homeOf(projectPath)), given = QFileInfo(projectPath).absoluteDir()](const QString& path) {
        const QString real = QDir::cleanPath(home.absoluteFilePath(path));
        // Some folders are made of links to files that lie scattered.
        const QString besideLink = QDir::cleanPath(given.absoluteFilePath(path));
        return QFileInfo::exists(real) || !QFileInfo::exists(besideLink) ? real : besideLink;
    };
}

QString relativePathOf(const QString& path, const QString& home) {
    const bool comesThroughLink = !startsIn(path, home) && isInside(path, home);
    return QDir(home).relativeFilePath(comesThroughLink ? realPathOf(path) : path);
}

} // namespace orrery
