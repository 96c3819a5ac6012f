#pragma once

#include "core/files/files.h"
#include "core/io/common/project.h"

#include <QStringList>

#include <map>

namespace orrery {

struct TickRange {
    std::int64_t first;
    std::int64_t last;
};

/// Where the copy of each mesh is that a save has gathered, by the original's path and part.
using MeshCopies = std::map<std::pair<QString, double>, QString>;

struct WriteRequest {
    const Project& project;
    QString path;
    /// The values of the format's options. With none, `saveProject` gives the writer the defaults.
    std::optional<Record> options = std::nullopt;
    /// Meshes from outside a project's folder are copied into it.
    bool gathersMeshes = true;
    Progress progress = neverCancel;
    /// Kept from one save to the next, so that the originals are no longer needed.
    MeshCopies* meshCopies = nullptr;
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
    Reading (*read)(const QByteArray& bytes, const QString& path, const Progress& progress);
    Result<Writing> (*write)(const WriteRequest& request);
    /// The writer's options, as a record of their defaults for this scene. `convert` and the Export dialog offer each
    /// of its properties. A Pair is a range of frames.
    Record (*options)(const Scene& scene) = nullptr;
};

} // namespace orrery
