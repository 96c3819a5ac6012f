#pragma once

#include <QStringList>

namespace orrery {

/// The last used is the first.
QStringList recentFiles();
void rememberFile(const QString& path);
void forgetRecentFiles();

} // namespace orrery
