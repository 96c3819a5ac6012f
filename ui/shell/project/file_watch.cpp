#include "ui/shell/project/file_watch.h"

#include "ui/shell/project/progress.h"

#include <QFileInfo>

namespace orrery {

FileWatch::FileWatch() {
    soon_.setSingleShot(true);
    soon_.setInterval(200);
    connect(&soon_, &QTimer::timeout, this, &FileWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &soon_, qOverload<>(&QTimer::start));
    // Many editors save by putting a new file in the old one's place, which only the folder shows.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!soon_.isActive()) {
            soon_.start();
        }
    });
}

FileWatch::Stamp FileWatch::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

void FileWatch::watch(const QString& path, const Stamp& known) {
    path_ = path;
    known_ = announced_ = known;
    others_.clear();
    soon_.start();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!path.isEmpty()) {
        watcher_.addPaths({path, QFileInfo(path).path()});
    }
}

void FileWatch::watchToo(const QStringList& paths) {
    for (const QString& path : paths) {
        others_[path] = stampOf(path);
        for (const QString& watched : {path, QFileInfo(path).path()}) {
            if (QFileInfo::exists(watched) && !(watcher_.files() + watcher_.directories()).contains(watched)) {
                watcher_.addPath(watched);
            }
        }
    }
}

void FileWatch::look() {
    const QStringList others = others_.keys();
    if (stampOf(path_) == announced_ &&
        std::ranges::all_of(others, [this](const QString& path) { return stampOf(path) == others_[path]; })) {
        return;
    }
    if (isUserBusy()) {
        soon_.start();
        return;
    }
    announced_ = stampOf(path_);
    if (QFileInfo::exists(path_) && !watcher_.files().contains(path_)) {
        watcher_.addPath(path_);
    }
    watchToo(others);
    emit changed();
}

} // namespace orrery
