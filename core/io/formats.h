#pragma once

#include "core/io/project/project_files.h"

namespace orrery {

/// Orrery's own is the first.
const std::vector<Format>& formats();

enum class Access { Read, Write };
inline bool allows(const Format& format, Access access) {
    return access == Access::Read ? format.read != nullptr : format.write != nullptr;
}
/// The format that a path's extension names, in any letter case.
Result<const Format*> formatOf(const QString& path, Access access);

/// What is done to a project as soon as it has been read, before its meshes are looked for.
using Completion = std::function<void(Reading&)>;

/// Only Orrery's own format and recordings tell their progress. Linked copies are as they were saved.
Reading loadProject(const QString& path, const Progress& progress = neverCancel, const Completion& complete = {},
                    const FileArguments& arguments = {});
/// The same, and adds its meshes and textures to those that `files` has in use. What is wrong with them is among the
/// problems.
Reading loadProject(const QString& path, ProjectFiles& files, const Progress& progress = neverCancel,
                    const Completion& complete = {}, const FileArguments& arguments = {});
/// The same as the first for a file's bytes.
Reading readAs(const Format& format, const QByteArray& bytes, const QString& path,
               const Progress& progress = neverCancel);
/// These subtrees alone, to be written in this format. If that holds motion, their recordings become keys.
Result<Project> excerptFor(const Format& format, const Scene& scene, const std::vector<NodeId>& ids);
/// What `saveProject` would put in the file.
Result<Writing> writingOf(const WriteRequest& request);
/// It returns the warnings.
Result<QStringList> saveProject(const WriteRequest& request);

} // namespace orrery
