#pragma once

#include "core/io/common/project.h"

namespace orrery {

/// These subtrees alone, for an export. A single one stands in its own frame, and several hang from bare nodes
/// that stand where their parents do at frame 0. It has no recordings.
Project excerptOf(const Scene& scene, const std::vector<NodeId>& ids);

} // namespace orrery
