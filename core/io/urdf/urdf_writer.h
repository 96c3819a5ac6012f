#pragma once

#include "core/io/common/format.h"

namespace orrery {

/// Each node becomes a link. What came from a URDF and has not changed goes out as it was typed.
Result<Writing> writeUrdf(const WriteRequest& request);

/// Only the links and joints of these subtrees, with the joints to their parents, to paste into a robot's file.
Result<Writing> urdfFragment(const Scene& scene, const std::vector<NodeId>& roots, const MeshLibrary& library);

} // namespace orrery
