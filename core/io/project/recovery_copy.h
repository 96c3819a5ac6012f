#pragma once

#include "core/io/project/project_files.h"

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
    /// For the meshes and textures that may have gone since.
    StandIns standIns() const;

    /// Meshes and textures that the project's folder does not have are kept beside it.
    Outcome write(const QByteArray& bytes, const Origin& origin, const ProjectFiles& files);
    void discard();

private:
    explicit RecoveryCopy(const QString& stem);
    bool claim();
    Outcome keepReserve(const QString& path, const SourceFiles& sources);

    QString stem_;
    QLockFile lock_;
    struct Reserve {
        SourceFiles sources;
        SourceFiles copy;
    };
    std::map<QString, Reserve> reserves_;
};

} // namespace orrery
