#pragma once

#include "core/meshes/gltf_source.h"
#include "core/meshes/needed_file.h"
#include "core/scene/record.h"
#include "core/shapes/material.h"

#include <map>
#include <memory>
#include <tuple>

namespace orrery {

struct SharedMesh;

/// A file that a shape names, and what the shape takes it for.
struct FileUse {
    enum class As { WholeMesh, MeshParts, Texture };

    QString path;
    As as = As::WholeMesh;

    bool operator==(const FileUse&) const = default;
    bool operator<(const FileUse& other) const { return std::tie(path, as) < std::tie(other.path, other.as); }
};

FileUse meshUseOf(const Record& shape);
/// Its mesh and its texture, if it has them.
std::vector<FileUse> fileUsesOf(const Record& shape);

struct LoadedFile {
    /// Where it was read.
    QString path;
    /// The rest of a sentence about why it could not be read at all.
    QString error = {};
    /// The pieces of each part of a mesh.
    std::vector<std::vector<std::shared_ptr<const SharedMesh>>> parts = {};
    Texture texture = {};
    NeededFiles needs = {};
    /// The paths of those that were not there, except for spare pictures.
    QStringList missing = {};
    /// Why something that is there has been left out.
    QStringList warnings = {};
    GltfSource source = {};

    bool isComplete() const { return error.isEmpty() && missing.isEmpty(); }
    /// A warning for each that was not there.
    QStringList missingInWords() const;
};

using LoadedFiles = std::map<FileUse, std::shared_ptr<const LoadedFile>>;

/// Several threads may call it at once.
LoadedFile loadFile(const FileUse& use);

} // namespace orrery
