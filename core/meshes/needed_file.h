#pragma once

#include <QString>

#include <vector>

namespace orrery {

/// One place where a mesh, or its material, names another file, which may not be there.
struct NeededFile {
    /// A spare picture is one that is never drawn, such as a normal map.
    enum class Kind { Picture, SparePicture, Material, Buffer };

    Kind kind;
    /// Where it is, or else where it should be.
    QString path;
    QString namedIn;
    /// As that file spells it.
    QString name;
    /// The way that led to it from that file's folder, with each "..". It is empty if it was found in another way, such
    /// as by an absolute path or behind a link, so that a copy has to name it anew.
    QString route;
    /// True if it was only found without the folders in its name.
    bool isNamesake = false;
};

using NeededFiles = std::vector<NeededFile>;

} // namespace orrery
