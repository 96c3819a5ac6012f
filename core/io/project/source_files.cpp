#include "core/io/project/source_files.h"

#include "core/files/files.h"
#include "core/text/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMimeDatabase>
#include <QThread>

namespace orrery {

namespace {

/// The clock that stamps files moves in steps, so two writes this close together may leave the same stamp.
constexpr int stampStepMilliseconds = 12;
constexpr int mostReadings = 3;

/// Someone else's model may give any private file as its texture, which must not travel on with the project.
bool looksLikePartOfModel(const QString& path) {
    return QStringList{"mtl", "bin", "ktx2", "basis", "dds", "tga", "webp", "avif"}.contains(QFileInfo(path).suffix(),
                                                                                             Qt::CaseInsensitive) ||
           QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/");
}

LoadedSources readOnce(const FileUse& use) {
    LoadedSources read{std::make_shared<const LoadedFile>(loadFile(use)), {}, {{use.path, FileStamp::of(use.path)}}};
    const LoadedFile& loaded = *read.loaded;
    for (const QString& path : QStringList(loaded.path) + loaded.needs) {
        const FileStamp stamp = read.stamps[path] = FileStamp::of(path);
        const bool isLeftOut = path == loaded.path
                                   ? use.as == FileUse::As::Texture && loaded.texture.isNull()
                                   : !loaded.warnings.filter(oneLine(QFileInfo(path).fileName())).isEmpty();
        if (!isLeftOut || looksLikePartOfModel(path)) {
            readWhole(path).map([&](const QByteArray& bytes) { read.sources.push_back({path, stamp, bytes}); });
        }
        if (read.sources.empty()) {
            break;
        }
    }
    return read;
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch(),
                                     file.metadataChangeTime().toMSecsSinceEpoch()}
                         : FileStamp();
}

bool isIntact(const SourceFiles& files) {
    return !files.empty() &&
           std::ranges::all_of(files, [](const SourceFile& file) { return FileStamp::of(file.path) == file.stamp; });
}

bool haveSameBytes(const SourceFiles& some, const SourceFiles& others) {
    return std::ranges::equal(some, others, [](const SourceFile& one, const SourceFile& other) {
        return one.bytes.isSharedWith(other.bytes) || one.bytes == other.bytes;
    });
}

SourceFiles foundOnDisk(SourceFiles files) {
    for (SourceFile& file : files) {
        file.stamp = FileStamp::of(file.path);
        if (file.stamp.size != file.bytes.size() || readWhole(file.path) != file.bytes) {
            return {};
        }
    }
    return files;
}

LoadedSources LoadedSources::read(const FileUse& use) try {
    for (int reading = 1;; ++reading) {
        const qint64 start = QDateTime::currentMSecsSinceEpoch();
        LoadedSources read = readOnce(use);
        const auto mayHaveChangedMeanwhile = [start, end = QDateTime::currentMSecsSinceEpoch()](const auto& entry) {
            return entry.second.metadataChanged > start - stampStepMilliseconds && entry.second.metadataChanged <= end;
        };
        if (std::ranges::none_of(read.stamps, mayHaveChangedMeanwhile)) {
            return read;
        }
        if (reading == mostReadings) {
            // No file has this stamp, so it will be read again.
            read.stamps[use.path].modified = -1;
            return read;
        }
        QThread::msleep(stampStepMilliseconds + 1);
    }
} catch (const std::bad_alloc&) {
    return {std::make_shared<const LoadedFile>(LoadedFile{use.path, Text::tr("there is not enough memory for it")}),
            {},
            {{use.path, FileStamp::of(use.path)}}};
}

} // namespace orrery
