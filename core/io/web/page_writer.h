#pragma once

#include "core/io/common/format.h"

namespace orrery {

/// One HTML file that plays the project and its lesson, and asks nothing of the network.
Result<Writing> writeWebPage(const WriteRequest& request);

} // namespace orrery
