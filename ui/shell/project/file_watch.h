#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace orrery {

/// Notices when another program changes, replaces or removes a file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    using Stamp = std::pair<QDateTime, qint64>;
    static Stamp stampOf(const QString& path);

    /// `known` is the file's stamp from just before it was read, or just after it was written. An empty path stops
    /// watching.
    void watch(const QString& path, const Stamp& known);
    /// Their changes are announced too, until the next `watch`.
    void watchToo(const QStringList& paths);
    const QString& path() const { return path_; }
    const Stamp& known() const { return known_; }
    bool hasChanged() const { return stampOf(path_) != known_; }

signals:
    /// It comes once the writing has paused, and no dialog or drag is under way.
    void changed();

private:
    void look();

    QString path_;
    Stamp known_;
    /// The last change that was announced, whether or not the file was then read.
    Stamp announced_;
    QMap<QString, Stamp> others_;
    QFileSystemWatcher watcher_;
    QTimer soon_;
};

} // namespace orrery
