#pragma once

#include "core/meshes/gltf_materials.h"
#include "core/meshes/mesh_file.h"

namespace orrery {

/// A piece for each of the mesh's primitives that has triangles.
std::vector<Mesh> piecesOf(const GltfModel& model, int mesh, GltfMaterials& materials);

/// As loadMeshFile, but what is wrong with it is thrown as a BadFile.
MeshFile readGltfMeshes(const QByteArray& bytes, const QString& path, bool whole);

} // namespace orrery
