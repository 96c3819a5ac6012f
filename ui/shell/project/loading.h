#pragma once

#include "core/io/common/project.h"

class QWidget;

namespace orrery {

/// Reads a file. If that takes long, it shows how far it has come, and gives nothing if the user cancels.
std::optional<Reading> loadWithProgress(QWidget& window, const QString& path);

} // namespace orrery
