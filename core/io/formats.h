#pragma once

#include "core/io/project.h"

namespace orrery {

struct Format {
    /// In lower case, without the dot.
    const char* extension;
    const char* label;
    Reading (*read)(const QByteArray& bytes);
    QByteArray (*write)(const Scene& scene, const ViewState& view);
};

const std::vector<Format>& formats();

/// The format that a path's extension names, in any letter case.
Result<const Format*> formatOf(const QString& path);

Reading loadProject(const QString& path);

Outcome saveProject(const QString& path, const Scene& scene, const ViewState& view);

/// Afterwards the path holds either all of these bytes or what it held before.
Outcome writeAtomically(const QString& path, const QByteArray& bytes);

} // namespace orrery
