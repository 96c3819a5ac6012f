#pragma once

#include "core/meshes/mesh_file.h"

#include <QHash>

namespace orrery {

/// An STL, OBJ, DAE or PLY file while it is read: it finds the files that the mesh names, and gathers the result.
class MeshSource {
public:
    explicit MeshSource(QString path) : path_(std::move(path)) {}

    const QString& path() const { return path_; }
    /// Looks for the file that has this name in the file `namedIn`.
    NeededFile find(NeededFile::Kind kind, const QString& name, const QString& namedIn) const;
    /// The mesh needs it from now on. It returns the path.
    QString need(NeededFile::Kind kind, const QString& name, const QString& namedIn);
    /// The same for a name in the mesh that is spelled as an address.
    QString needAddress(NeededFile::Kind kind, const QByteArray& address);
    /// It is null if the file is missing or cannot be read.
    Texture textureAt(const QString& path);
    Texture embeddedTexture(const QByteArray& bytes, const QString& name);

    /// The warning will begin with the mesh's name.
    void warn(const QString& text);
    void addPiece(Mesh piece) { file_.parts.front().push_back(std::move(piece)); }
    /// Having no pieces is thrown as a BadFile.
    MeshFile finish();

private:
    QString path_;
    MeshFile file_{std::vector<std::vector<Mesh>>(1)};
    QHash<QString, Texture> textures_;
};

/// Each throws what is wrong with the file as a BadFile.
void readStl(const QByteArray& bytes, MeshSource& source);
void readObj(const QByteArray& bytes, MeshSource& source);
void readDae(const QByteArray& bytes, MeshSource& source);
void readPly(const QByteArray& bytes, MeshSource& source);

} // namespace orrery
