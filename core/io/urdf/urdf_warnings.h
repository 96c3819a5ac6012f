#pragma once

#include "core/io/urdf/urdf_file.h"

namespace orrery {

/// A warning for each misspelled or repeated part of a robot's links and joints that would change where things are.
QStringList urdfWarnings(const UrdfFile& file);

} // namespace orrery
