#pragma once

#include "core/meshes/mesh_words.h"
#include "core/meshes/piece_builder.h"

#include <map>

namespace orrery {

/// The materials of an OBJ file.
class MtlLibrary {
public:
    explicit MtlLibrary(MeshSource& source) : source_(source) {}

    /// From the rest of an `mtllib` line.
    void add(const QString& names);
    /// It is plain if no library has it.
    Coating coatingNamed(const QByteArray& name);

private:
    /// A `map_` statement.
    struct Picture {
        QString path;
        Vec2 scale{1.0};
        Vec2 offset{0.0};
        Wrap wrap = Wrap::Repeat;
    };

    struct Entry {
        Material material;
        std::optional<double> dissolve;
        double transparency = 0;
        Picture diffuse;
        Picture emissive;
    };

    void read(const QString& path);
    void readStatement(QByteArrayView keyword, MeshWords& words, const QString& path, Entry& entry);
    Picture readPicture(MeshWords& words, const QString& path, NeededFile::Kind kind);

    MeshSource& source_;
    QStringList paths_;
    std::map<QByteArray, Entry> entries_;
};

} // namespace orrery
