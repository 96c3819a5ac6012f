#pragma once

#include "core/io/common/project.h"

class QWidget;

namespace orrery {

/// A field for each of a xacro file's arguments, under the problem if there is one. An empty field leaves the file's
/// default. Nothing if the user cancels.
std::optional<FileArguments> askForArguments(QWidget& window, const std::vector<FileArgument>& taken,
                                             FileArguments given, const QString& problem = {});

} // namespace orrery
