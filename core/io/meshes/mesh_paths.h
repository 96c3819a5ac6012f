#pragma once

#include "core/io/common/format.h"

namespace orrery {

/// The addresses of the scene's shapes that are mesh files.
std::vector<Address> meshShapesOf(const Scene& scene);

/// Makes the paths of a project that has just been read absolute.
void resolveMeshes(Scene& scene, const QString& projectPath);
/// A warning for each file that is not there. Those of hidden collision shapes do not count.
std::vector<Problem> missingMeshes(const Scene& scene);

/// Reads each mesh that is there, and says what is wrong with it.
QStringList meshWarnings(const Scene& scene);

/// The edits that point missing meshes at files of the same name in this folder or under it.
std::vector<ValueEdit> meshesFoundIn(const Scene& scene, const QString& folder);

} // namespace orrery
