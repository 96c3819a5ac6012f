#pragma once

#include "core/io/common/project.h"

namespace orrery {

/// Each link becomes a node, and its joint a joint animator of that node.
Reading readUrdf(const QByteArray& bytes, const QString& path);

} // namespace orrery
