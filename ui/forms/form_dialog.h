#pragma once

#include "ui/workspace/workspace.h"

namespace orrery {

/// Asks for the values of a record in a modal dialog. Nothing if the user cancels.
std::optional<Record> askForRecord(QWidget& window, Workspace& workspace, const QString& title, const Record& values);

} // namespace orrery
