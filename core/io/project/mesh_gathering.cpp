#include "core/io/project/mesh_gathering.h"

#include "core/files/files.h"
#include "core/text/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QUrl>

namespace orrery {

namespace {

/// The deepest folder that no path leaves, even on its way, as "../meshes/wood.png" does.
QDir commonFolderOf(const SourceFiles& files) {
    QString folder = QFileInfo(files.front().path).absolutePath();
    for (const SourceFile& file : files) {
        const qsizetype lastClimb = file.path.lastIndexOf("/../");
        const QString highest = QDir::cleanPath(lastClimb < 0 ? file.path + "/.." : file.path.left(lastClimb + 3));
        while (!QDir(folder).isRoot() && !(highest + u'/').startsWith(folder + u'/')) {
            folder = QFileInfo(folder).path();
        }
    }
    return folder;
}

void replaceWholePaths(QByteArray& text, const QByteArray& path, const QByteArray& replacement) {
    for (qsizetype at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
        if (at > 0 && QByteArrayView(" \t\r\n\">").contains(text.at(at - 1))) {
            text.replace(at, path.size(), replacement);
        }
    }
}

/// The files as a copy has them, with paths that are relative to its folder.
SourceFiles portable(SourceFiles files) {
    const QDir common = commonFolderOf(files);
    const QDir meshFolder = QFileInfo(files.front().path).absoluteDir();
    const SourceFiles needs(files.begin() + 1, files.end());
    for (SourceFile& file : files) {
        const bool isText = QStringList{"obj", "mtl", "dae", "ply", "gltf"}.contains(QFileInfo(file.path).suffix(),
                                                                                     Qt::CaseInsensitive);
        for (const SourceFile& need : isText ? needs : SourceFiles()) {
            const QString relative = meshFolder.relativeFilePath(need.path);
            for (const QByteArray scheme : {"file://", ""}) {
                replaceWholePaths(file.bytes, scheme + need.path.toUtf8(), relative.toUtf8());
                replaceWholePaths(file.bytes, scheme + QUrl::toPercentEncoding(need.path, "/"),
                                  QUrl::toPercentEncoding(relative, "/"));
            }
        }
        file.path = common.relativeFilePath(QDir::cleanPath(file.path));
    }
    return files;
}

QString folderNameFor(const SourceFiles& files) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const SourceFile& file : files) {
        hash.addData(file.path.toUtf8());
        hash.addData(file.bytes);
    }
    return QFileInfo(files.front().path).completeBaseName().left(60) + u'-' + hash.result().toHex().left(8);
}

bool isFreeFor(const SourceFile& file) {
    return !QFileInfo::exists(file.path) || !foundOnDisk({file}).empty();
}

Result<SourceFiles> writeAbsent(SourceFiles files) {
    for (SourceFile& file : files) {
        const Outcome written = QFileInfo::exists(file.path) ? Outcome()
                                : QFileInfo(file.path).dir().mkpath(".")
                                    ? writeAtomically(file.path, file.bytes)
                                    : failure(Text::tr("cannot be written: %1").arg(qt_error_string()));
        if (!written) {
            return failure(oneLine(file.path, 300) + u' ' + written.error());
        }
        file.stamp = FileStamp::of(file.path);
    }
    return files;
}

} // namespace

Result<SourceFiles> gatherInto(const QString& store, const SourceFiles& files) {
    // Its parent is never made: that would bring back a project's folder that has been renamed.
    if (!QFileInfo(store).isDir() && !QDir().mkdir(store)) {
        return failure(oneLine(store, 300) + u' ' + Text::tr("cannot be written: %1").arg(qt_error_string()));
    }
    const SourceFiles relative = portable(files);
    const QString folder = store + u'/' + folderNameFor(relative);
    // The user may have worked on an earlier copy.
    for (int number = 1;; ++number) {
        SourceFiles copies = relative;
        for (SourceFile& copy : copies) {
            copy.path = folder + (number > 1 ? u'-' + QString::number(number) : QString()) + u'/' + copy.path;
        }
        if (std::ranges::all_of(copies, isFreeFor)) {
            return writeAbsent(std::move(copies));
        }
    }
}

} // namespace orrery
