#pragma once

#include "core/io/gltf/gltf_model.h"
#include "core/shapes/mesh.h"

namespace orrery {

struct Textures {
    /// Those decoded so far.
    std::map<int, QImage> images;
    QStringList warnings;
};

/// A piece for each of the mesh's primitives that has triangles. With null, it goes without textures.
std::vector<Mesh> piecesOf(const GltfModel& model, int mesh, Textures* textures);

} // namespace orrery
