#pragma once

#include "core/io/common/project.h"

namespace orrery {

Reading readBvh(const QByteArray& bytes, const QString& path);

} // namespace orrery
