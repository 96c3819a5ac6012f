#pragma once

#include "core/meshes/dae_file.h"
#include "core/meshes/piece_builder.h"

namespace orrery {

/// Tells the source that it needs the file's pictures.
void needPictures(const DaeFile& file, MeshSource& source);
/// From a <material>, which may be null.
Coating coatingOf(XmlElement material, const DaeFile& file, MeshSource& source);
/// The name that a material gives the texture coordinates of its colour.
const char* uvNameOf(XmlElement material, const DaeFile& file);

} // namespace orrery
