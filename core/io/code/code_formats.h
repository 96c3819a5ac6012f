#pragma once

#include "core/io/common/format.h"

namespace orrery {

/// Each writes the hierarchy and its motion as a function of time.
Result<Writing> writeGlm(const WriteRequest& request);
Result<Writing> writeThree(const WriteRequest& request);
Result<Writing> writeUnity(const WriteRequest& request);

} // namespace orrery
