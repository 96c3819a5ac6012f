#include "ui/shell/project/recent_files.h"

#include <QSettings>

namespace orrery {

namespace {

constexpr auto recentKey = "recentFiles";
constexpr int mostRecentFiles = 10;

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void rememberFile(const QString& path) {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, mostRecentFiles));
}

void forgetRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace orrery
