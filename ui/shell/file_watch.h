#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace orrery {

/// Notices when another program changes, replaces or removes a file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Takes the file as it is now for the known one. An empty path stops watching.
    void watch(const QString& path);
    const QString& path() const { return path_; }
    bool hasChanged() const { return stampOf(path_) != known_; }

signals:
    /// It comes once the writing has paused, and no dialog or drag is under way.
    void changed();

private:
    using Stamp = std::pair<QDateTime, qint64>;
    static Stamp stampOf(const QString& path);
    void look();

    QString path_;
    Stamp known_;
    QFileSystemWatcher watcher_;
    QTimer soon_;
};

} // namespace orrery
