#pragma once

#include "core/io/common/format.h"

namespace orrery {

/// Each link becomes a node, and its joint a joint animator of that node. A xacro file is expanded first.
Reading readUrdf(const ReadRequest& request);

} // namespace orrery
