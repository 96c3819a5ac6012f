#pragma once

#include "core/io/gltf/gltf_model.h"
#include "core/shapes/mesh.h"

namespace orrery {

/// A piece for each of the mesh's primitives that has triangles. The images are those decoded so far, or null to go
/// without textures.
std::vector<Mesh> piecesOf(const GltfModel& model, int mesh, std::map<int, QImage>* images);

} // namespace orrery
