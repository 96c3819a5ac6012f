#include "core/meshes/mesh_source.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/meshes/textures.h"
#include "core/text/text.h"

#include <QDir>

namespace orrery {

QString MeshSource::find(const QString& name, const QString& namedIn) const {
    const QString written = QString(name).replace(u'\\', u'/');
    QStringList places;
    // Exporters leave in the folders of the machine that they ran on.
    for (const QString& relative : {written, written.section(u'/', -1)}) {
        for (const QString& neighbour : {namedIn, path_, QFileInfo(namedIn).canonicalFilePath()}) {
            if (!neighbour.isEmpty()) {
                places << QDir::cleanPath(QFileInfo(neighbour).absoluteDir().filePath(relative));
            }
        }
    }
    places.removeDuplicates();
    if (const auto found = std::ranges::find_if(places, [](const QString& place) { return QFileInfo(place).isFile(); });
        found != places.end()) {
        return *found;
    }
    // On Windows, letter case makes no difference.
    for (const QString& place : places) {
        const QDir folder = QFileInfo(place).dir();
        for (const QString& other : folder.entryList(QDir::Files)) {
            if (other.compare(place.section(u'/', -1), Qt::CaseInsensitive) == 0) {
                return folder.filePath(other);
            }
        }
    }
    return places.value(0);
}

QString MeshSource::need(const QString& name, const QString& namedIn) {
    return file_.needs.emplace_back(find(name, namedIn));
}

Texture MeshSource::textureAt(const QString& path) {
    if (!textures_.contains(path) && QFile::exists(path)) {
        const Result<QByteArray> bytes = readWhole(path);
        if (!bytes) {
            file_.warnings << Text::tr("the texture %1 is left out: %2").arg(oneLine(path, 300), bytes.error());
        }
        textures_[path] = bytes ? decodeTexture(*bytes, QFileInfo(path).fileName(), file_.warnings) : Texture();
    }
    return textures_.value(path);
}

Texture MeshSource::embeddedTexture(const QByteArray& bytes, const QString& name) {
    return decodeTexture(bytes, name, file_.warnings);
}

void MeshSource::warn(const QString& text) {
    file_.warnings << oneLine(QFileInfo(path_).fileName()) + ": " + text;
}

MeshFile MeshSource::finish() {
    if (file_.parts.front().empty()) {
        throw BadFile{Text::tr("it has no faces, and lines and points cannot be drawn")};
    }
    file_.needs.removeDuplicates();
    file_.warnings.removeDuplicates();
    return std::move(file_);
}

} // namespace orrery
