#pragma once

#include "core/io/meshes/mesh_paths.h"
#include "core/io/project/source_files.h"

namespace orrery {

/// Where else a file is to be found, by the path that the scene has for it.
using StandIns = std::map<QString, QString>;

/// Knows where an open project's meshes and textures are. A shape shows the file that it names or, while that is gone
/// or damaged, what the file last held; a save stores just what is shown. So the paths in the scene and in its undo
/// history never have to change. It is cheap to copy, and a copy can be worked on in another thread.
class ProjectFiles {
public:
    /// The path is empty for an untitled project.
    explicit ProjectFiles(const QString& projectPath = {}, StandIns standIns = {});
    /// For when the project's file is read again: none is in use, and it keeps only what is still as it was read.
    ProjectFiles forReopening() const;

    /// These are in use from now on. It reads those that are new or have changed. False if it is cancelled.
    bool refresh(const FileUses& uses, const Progress& progress = neverCancel);
    const FileUses& uses() const { return uses_; }
    /// Of every file that matters to those in use, as they were at the last refresh.
    FileStamps stamps() const;
    /// It has those that are no longer in use too, which undoing may bring back.
    LoadedFiles loaded() const;
    /// One that has those, and reads no others.
    MeshLibrary library() const;
    /// About those that are shown as they were, and not as they are.
    QStringList warnings() const;
    /// True if opening the project again would show something else.
    bool hasUnsavedChanges() const;

    /// Sees to it that each file in use is in this project's folder, by a copy in NAME.meshes where one is needed.
    /// It returns warnings.
    Result<QStringList> gather(const QString& projectPath, const Progress& progress = neverCancel);
    /// The file that the project named in place of this one when it was last gathered.
    QString gatheredPathOf(const QString& path) const;
    /// For another project: the path itself, or that of a copy if it has gone.
    QString livePathOf(const QString& path) const;
    /// Empty for an untitled project.
    const QString& folder() const { return home_; }
    /// A pasted path may be relative to the project.
    QString absolutePathOf(const QString& path) const;

    /// What recovery after a crash needs, should the originals be gone by then.
    struct Reserves {
        StandIns standIns;
        /// Those that the project's folder does not have.
        std::map<QString, SourceFiles> unsaved;
    };
    Reserves reserves() const;

private:
    struct Held : LoadedSources {
        /// The same bytes, as a save has put them.
        SourceFiles copy = {};
        /// Empty until it is gathered.
        QString gatheredPath = {};
        bool isUnsaved = false;
        QString warning = {};
    };

    Held refreshed(const FileUse& use) const;
    void followMove(const QString& path, Held& held, const QString& newHome);
    /// Its own files or their copies, whichever are whole in the project's folder.
    const SourceFiles* atHome(const Held& held) const;
    const Held* find(const QString& path) const;

    QString home_;
    StandIns standIns_;
    FileUses uses_;
    std::map<FileUse, Held> held_;
};

} // namespace orrery
