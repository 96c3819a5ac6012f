#include "core/meshes/mesh_source.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/meshes/textures.h"
#include "core/text/text.h"

#include <QDir>

namespace orrery {

namespace {

QString withSlashes(QString name) {
    return name.replace(u'\\', u'/');
}

/// On whichever system it was written.
bool isWholePath(const QString& name) {
    return name.startsWith(u'/') || name.section(u'/', 0, 0).endsWith(u':');
}

/// Empty if there is no such file.
QString fileAt(const QString& folder, const QString& route) {
    const QString path = QDir::cleanPath(QDir(folder).filePath(route));
    return QFileInfo(path).isFile() ? path : QString();
}

/// On Windows, letter case makes no difference.
QString fileInAnyCase(const QString& folder, const QString& route) {
    QStringList places(route.startsWith(u'/') ? QDir::rootPath() : folder);
    for (const QString& step : QDir::cleanPath(route).split(u'/', Qt::SkipEmptyParts)) {
        for (const QDir place : std::exchange(places, {})) {
            for (const QString& entry :
                 step == u".." ? QStringList(step) : place.entryList(QDir::AllEntries | QDir::Hidden)) {
                if (entry.compare(step, Qt::CaseInsensitive) == 0) {
                    places << QDir::cleanPath(place.filePath(entry));
                }
            }
        }
    }
    places.removeIf([](const QString& place) { return !QFileInfo(place).isFile(); });
    return places.value(0);
}

} // namespace

NeededFile MeshSource::find(NeededFile::Kind kind, const QString& name, const QString& namedIn) const {
    const QString written = withSlashes(name);
    const QString ownFolder = QFileInfo(namedIn).absolutePath();
    QStringList folders{ownFolder, QFileInfo(path_).absolutePath()};
    if (QFile::exists(namedIn)) {
        folders << QFileInfo(QFileInfo(namedIn).canonicalFilePath()).path();
    }
    folders.removeDuplicates();
    // Exporters leave in the folders of the machine that they ran on.
    for (const QString& route : {written, written.section(u'/', -1)}) {
        for (const auto search : {fileAt, fileInAnyCase}) {
            for (const QString& folder : folders) {
                if (const QString path = search(folder, route); !path.isEmpty()) {
                    return {kind,
                            path,
                            namedIn,
                            name,
                            folder == ownFolder && !isWholePath(route) ? route : QString(),
                            route != written};
                }
            }
        }
    }
    return {kind, QDir::cleanPath(QDir(ownFolder).filePath(written)), namedIn, name, {}};
}

QString MeshSource::need(NeededFile::Kind kind, const QString& name, const QString& namedIn) {
    const NeededFile& file = file_.needs.emplace_back(find(kind, name, namedIn));
    if (file.isNamesake && !isWholePath(withSlashes(name)) && kind != NeededFile::Kind::SparePicture) {
        warn(Text::tr("%1 is missing, so %2 is used in its place").arg(oneLine(name, 300), oneLine(file.path, 300)));
    }
    return file.path;
}

QString MeshSource::needAddress(NeededFile::Kind kind, const QByteArray& address) {
    const QByteArray name =
        QByteArray::fromPercentEncoding(address.startsWith("file://") ? address.sliced(7) : address);
    const QString path = need(kind, QString::fromUtf8(name), path_);
    file_.needs.back().name = QString::fromUtf8(address);
    return path;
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
    file_.warnings.removeDuplicates();
    return std::move(file_);
}

} // namespace orrery
