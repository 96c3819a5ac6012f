#pragma once

#include "core/io/common/project.h"

namespace orrery {

/// Gives the new value of a property whose type is File. It is never asked about an empty one.
using FileRenaming = std::function<QString(const QString& path)>;

/// The edits that give each file property of the scene its new value.
std::vector<ValueEdit> editsToRenameFiles(const Scene& scene, const FileRenaming& rename);
/// These return how many values have changed.
int renameFiles(Scene& scene, const FileRenaming& rename);
int renameFiles(std::vector<LessonStep>& steps, const FileRenaming& rename);
int renameFiles(Project& project, const FileRenaming& rename);
bool namesFiles(const Project& project);

/// The path with no symbolic link in it. The file itself need not be there.
QString realPathOf(const QString& path);
/// The folder that a project's relative paths start from: that of the file itself, and not of a link to it.
QString homeOf(const QString& projectPath);
/// True for a file that is there, and would come along if the folder moved.
bool isInside(const QString& path, const QString& home);
/// Where unsaved work is kept. What is in it is deleted once that work has been saved.
QString recoveryFolder();

/// From what the project's file says to absolute paths.
FileRenaming resolvingFrom(const QString& projectPath);
/// The other way.
QString relativePathOf(const QString& path, const QString& home);

} // namespace orrery
