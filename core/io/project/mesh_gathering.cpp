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
    QString common = QDir::cleanPath(QFileInfo(files.front().path).absolutePath());
    const auto include = [&](const QString& folder) {
        while (!QDir(common).isRoot() && !(QDir::cleanPath(folder) + u'/').startsWith(common + u'/')) {
            common = QFileInfo(common).path();
        }
    };
    for (const SourceFile& file : files) {
        include(QFileInfo(file.path).absolutePath());
        for (const Mention& mention : file.mentions) {
            QString way = QFileInfo(files[mention.in].path).absolutePath();
            for (const QString& step : mention.route.split(u'/')) {
                include(way += u'/' + step);
            }
        }
    }
    return common;
}

void replaceWholePaths(QByteArray& text, const QByteArray& path, const QByteArray& replacement) {
    const auto isEdge = [&](qsizetype at) {
        return at < 0 || at >= text.size() || QByteArrayView(" \t\r\n\"<>[]").contains(text.at(at));
    };
    for (qsizetype at = text.indexOf(path); at >= 0; at = text.indexOf(path, at + 1)) {
        // A material is often called after its texture.
        const QByteArray before = text.mid(at - 7, 6).toLower();
        if (isEdge(at - 1) && isEdge(at + path.size()) && before != "newmtl" && before != "usemtl") {
            text.replace(at, path.size(), replacement);
            at += replacement.size();
        }
    }
}

void renameIn(SourceFile& namer, const QString& name, const QString& path) {
    const QString relative = QFileInfo(namer.path).absoluteDir().relativeFilePath(path);
    if (namer.path.endsWith(u".dae", Qt::CaseInsensitive)) {
        for (const QString& spelling : {name, name.toHtmlEscaped()}) {
            replaceWholePaths(namer.bytes, spelling.toUtf8(), QUrl::toPercentEncoding(relative, "/"));
        }
    } else {
        replaceWholePaths(namer.bytes, name.toUtf8(), relative.toUtf8());
    }
}

/// The files as a copy has them, with paths that are relative to its folder.
SourceFiles portable(SourceFiles files) {
    const QDir common = commonFolderOf(files);
    for (const SourceFile& file : files) {
        for (const Mention& mention : file.mentions) {
            if (mention.route.isEmpty()) {
                renameIn(files[mention.in], mention.name, file.path);
            }
        }
    }
    for (SourceFile& file : files) {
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
