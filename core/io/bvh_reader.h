#pragma once

#include "core/io/project.h"

namespace orrery {

Reading readBvh(const QByteArray& bytes, const QString& path);

} // namespace orrery
