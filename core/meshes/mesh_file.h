#pragma once

#include "core/meshes/gltf_source.h"
#include "core/meshes/needed_file.h"
#include "core/result.h"
#include "core/shapes/mesh.h"

#include <QStringList>

namespace orrery {

struct MeshFile {
    /// The pieces of each of its meshes. Only glTF files have more than one.
    std::vector<std::vector<Mesh>> parts;
    NeededFiles needs = {};
    /// What is odd in it, and why a texture or a material that is there has been left out.
    QStringList warnings = {};
    GltfSource source = {};
};

/// Taken whole, there is one mesh, with everything placed as the file's own hierarchy places it.
Result<MeshFile> loadMeshFile(const QString& path, bool whole);

/// The same for the bytes of an STL, OBJ, DAE or PLY file, but what is wrong with it is thrown as a BadFile.
MeshFile readPlainMesh(const QByteArray& bytes, const QString& path);

/// From the linear values that files hold.
glm::vec3 toSrgb(const glm::vec3& linear);
int packedColor(const glm::vec3& srgb);

} // namespace orrery
