#pragma once

#include "core/io/common/format.h"
#include "core/meshes/mesh_file.h"

namespace orrery {

Reading readGltf(const QByteArray& bytes, const QString& path);
/// Binary if the path ends in .glb. Either way it is one file.
Result<Writing> writeGltf(const WriteRequest& request);
Record gltfOptions(const Scene& scene);

} // namespace orrery
