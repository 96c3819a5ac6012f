#pragma once

#include "core/io/code/baked_motion.h"
#include "core/io/common/project.h"

namespace orrery {

/// What the code leaves out, or holds only as keys.
QStringList warningsOfCode(const Project& project, const Rig& rig, const BakedMotion& baked);

} // namespace orrery
