#pragma once

#include "core/result.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace orrery {

/// A project's unsaved state, as a plain file in the user's data folder. Whoever has this object has the file to
/// themselves, among all running editors. The file stays until it is discarded.
class RecoveryCopy {
public:
    /// A new one, with no file yet.
    RecoveryCopy();
    /// Those that no running editor has, the newest first.
    static std::vector<std::unique_ptr<RecoveryCopy>> claimOrphans();

    struct Origin {
        QString title;
        /// Empty for an untitled project.
        QString path;
        /// When that file had last been changed, as far as the editor knew.
        QDateTime modified;
    };

    QString path() const { return stem_ + ".orrery"; }
    Origin origin() const;
    QDateTime time() const;

    Outcome write(const QByteArray& bytes, const Origin& origin);
    void discard();

private:
    explicit RecoveryCopy(const QString& stem);
    bool claim();

    QString stem_;
    QLockFile lock_;
};

} // namespace orrery
