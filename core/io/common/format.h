#pragma once

#include "core/files/files.h"
#include "core/io/common/project.h"
#include "core/meshes/mesh_library.h"

#include <QStringList>

namespace orrery {

class ProjectFiles;

struct TickRange {
    std::int64_t first;
    std::int64_t last;
};

struct ReadRequest {
    /// Empty for a format that streams.
    QByteArray bytes;
    QString path;
    Progress progress = neverCancel;
    FileArguments arguments = {};
};

struct WriteRequest {
    const Project& project;
    QString path;
    /// The values of the format's options. With none, `saveProject` gives the writer the defaults.
    std::optional<Record> options = std::nullopt;
    /// Meshes from outside a project's folder are copied into it.
    bool gathersMeshes = true;
    Progress progress = neverCancel;
    /// An open project's, which a save brings up to date. Without them, the files are read as they are needed.
    ProjectFiles* files = nullptr;
    /// For a writer that needs the meshes themselves. `saveProject` puts those of `files` in it.
    MeshLibrary library = {};
    /// The project was read from this same file and is not used again, so its meshes may be written over.
    bool replacesItsSource = false;
};

struct Writing {
    QByteArray bytes;
    /// What the format could not hold.
    QStringList warnings = {};
};

struct Format {
    /// In lower case, without the dot.
    const char* extension;
    const char* label;
    /// Either may be null.
    Reading (*read)(const ReadRequest& request);
    Result<Writing> (*write)(const WriteRequest& request);
    /// The writer's options, as a record of their defaults for this scene. `convert` and the Export dialog offer each
    /// of its properties. A Pair is a range of frames.
    Record (*options)(const Scene& scene) = nullptr;
    /// It holds the lesson, and so takes the scene without the values of the step that is shown.
    bool holdsLesson = false;
    /// Its reader opens the file by itself, so that may be of any size.
    bool streams = false;
    /// Its writer is given keys in place of recordings.
    bool holdsMotion = true;
};

} // namespace orrery
