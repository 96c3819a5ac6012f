#pragma once

#include "core/io/common/project.h"

namespace orrery {

/// Opens an STL, OBJ, DAE or PLY file as a scene of one node.
Reading readMeshFile(const QByteArray& bytes, const QString& path);

} // namespace orrery
