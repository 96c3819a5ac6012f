#pragma once

#include "core/io/formats.h"
#include "core/io/meshes/mesh_file.h"

namespace orrery {

Reading readGltf(const QByteArray& bytes, const QString& path);
/// As loadMeshFile, but what is wrong with it is thrown as a BadFile.
MeshFile readGltfMeshes(const QByteArray& bytes, const QString& path, bool whole);
/// Binary if the path ends in .glb. Either way it is one file.
Result<Writing> writeGltf(const WriteRequest& request);
/// A .glb file with just these pieces.
QByteArray glbOf(const std::vector<const Mesh*>& pieces);

} // namespace orrery
