#pragma once

#include "core/meshes/gltf_model.h"
#include "core/meshes/mesh_file.h"

namespace orrery {

struct Textures {
    /// Those decoded so far.
    std::map<int, Texture> images;
    QStringList warnings;
};

/// A piece for each of the mesh's primitives that has triangles. With null, it goes without textures.
std::vector<Mesh> piecesOf(const GltfModel& model, int mesh, Textures* textures);

/// As loadMeshFile, but what is wrong with it is thrown as a BadFile.
MeshFile readGltfMeshes(const QByteArray& bytes, const QString& path, bool whole);

} // namespace orrery
