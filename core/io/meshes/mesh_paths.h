#pragma once

#include "core/io/common/file_paths.h"
#include "core/io/common/format.h"
#include "core/meshes/mesh_library.h"

#include <set>

namespace orrery {

using FileUses = std::set<FileUse>;

/// The meshes and textures that the scene's shapes name, by themselves or in a step of the lesson.
FileUses fileUsesOf(const Scene& scene, const std::vector<LessonStep>& steps);

/// A warning for each file that is not there, and is not in `loaded` either. Those of hidden collision shapes do not
/// count.
std::vector<Problem> missingMeshes(const Scene& scene, const std::vector<LessonStep>& steps = {},
                                   const LoadedFiles& loaded = {});

enum class Shapes { Shown, All };
/// Says what is wrong with each mesh and texture that is there. The library reads those that it has not read yet.
QStringList meshWarnings(const Scene& scene, const std::vector<LessonStep>& steps = {}, MeshLibrary library = {},
                         Shapes which = Shapes::All);

/// A renaming that points missing files at files of the same name in this folder or under it. One that is in `loaded`
/// is not missing.
FileRenaming filesFoundIn(const QString& folder, const LoadedFiles& loaded);

} // namespace orrery
