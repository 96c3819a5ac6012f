#pragma once

#include <tiny_gltf.h>

namespace orrery {

/// Gives each compressed primitive ordinary accessors. What is wrong with one is thrown as a BadFile.
void decodeDraco(tinygltf::Model& model);

} // namespace orrery
