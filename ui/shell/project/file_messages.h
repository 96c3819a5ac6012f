#pragma once

#include "core/io/formats.h"

namespace orrery {

/// For a file dialog. For reading, the first is all of them together.
QStringList filtersFor(Access access);
QStringList recordingFilters();

/// One to a line, with the errors first.
QString problemsInWords(std::vector<Problem> problems, const QString& path);
QString warningsInWords(const QStringList& warnings, const QString& path);

} // namespace orrery
