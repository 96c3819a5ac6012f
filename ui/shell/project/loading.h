#pragma once

#include "core/io/formats.h"

class QWidget;

namespace orrery {

struct Opened {
    Reading reading = {};
    ProjectFiles files;
    FileArguments arguments = {};
};

/// Reads a file in that way, with its linked copies up to date, and adds its meshes and textures to these.
std::optional<Opened> loadWithProgress(QWidget& window, const QString& path, const ProjectFiles& files,
                                       const FileArguments& arguments = {});
/// The same. While a file that takes arguments cannot be read, it says why and asks for them.
std::optional<Opened> loadAsking(QWidget& window, const QString& path, const ProjectFiles& files,
                                 const FileArguments& arguments = {});

} // namespace orrery
