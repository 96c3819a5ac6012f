#pragma once

#include "core/eval/rig.h"
#include "core/io/common/format.h"
#include "core/io/gltf/gltf_builder.h"

namespace orrery {

/// Gives the nodes of a file their meshes and skins, and returns warnings. `indexOf` has each slot's node.
QStringList addGltfShapes(GltfBuilder& builder, const WriteRequest& request, const Rig& rig,
                          std::span<const int> indexOf);

} // namespace orrery
