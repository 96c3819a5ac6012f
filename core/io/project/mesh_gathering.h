#pragma once

#include "core/io/common/format.h"

namespace orrery {

/// Makes the paths relative, for saving. If asked to, each mesh from outside the project's folder is written into
/// the folder NAME.meshes beside it, as a .glb file that needs no other. It returns warnings.
Result<QStringList> relateMeshes(Scene& scene, const WriteRequest& request);

} // namespace orrery
