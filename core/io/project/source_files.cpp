#include "core/io/project/source_files.h"

#include "core/files/files.h"
#include "core/text/text.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeDatabase>
#include <QThread>

namespace orrery {

namespace {

/// The clock that stamps files moves in steps, so two writes this close together may leave the same stamp.
constexpr int stampStepMilliseconds = 12;
constexpr int mostReadings = 3;

bool looksLikePicture(const QString& path, QByteArray bytes) {
    QBuffer buffer(&bytes);
    return QStringList{"ktx2", "basis", "dds", "tga", "webp", "avif"}.contains(QFileInfo(path).suffix(),
                                                                               Qt::CaseInsensitive) ||
           QMimeDatabase().mimeTypeForFileNameAndData(path, bytes).name().startsWith("image/") ||
           QImageReader(&buffer).canRead();
}

/// Someone else's model may give any private file as its texture or material, which must not travel on with the
/// project.
bool looksLike(NeededFile::Kind kind, const QString& path, const QByteArray& bytes) {
    if (kind == NeededFile::Kind::Material) {
        return path.endsWith(u".mtl", Qt::CaseInsensitive) || bytes.toLower().contains("newmtl");
    }
    return kind == NeededFile::Kind::Buffer || looksLikePicture(path, bytes);
}

void addNeed(LoadedSources& read, const NeededFile& need) {
    SourceFiles& files = read.sources;
    const auto indexOf = [&](const QString& path) {
        return static_cast<std::size_t>(std::ranges::find(files, path, &SourceFile::path) - files.begin());
    };
    const std::size_t index = indexOf(need.path);
    const std::size_t namer = indexOf(need.namedIn);
    if (index == files.size()) {
        const FileStamp stamp = read.stamps[need.path] = FileStamp::of(need.path);
        const Result<QByteArray> bytes = readWhole(need.path);
        if (!bytes || namer == files.size() || !looksLike(need.kind, need.path, *bytes)) {
            return;
        }
        files.push_back({need.path, stamp, *bytes});
    }
    if (namer < files.size()) {
        files[index].mentions.push_back({namer, need.name, need.route});
    }
}

LoadedSources readOnce(const FileUse& use) {
    LoadedSources read{std::make_shared<const LoadedFile>(loadFile(use)), {}, {{use.path, FileStamp::of(use.path)}}};
    const QString& path = read.loaded->path;
    const FileStamp stamp = read.stamps[path] = FileStamp::of(path);
    if (const Result<QByteArray> bytes = readWhole(path);
        bytes && (use.as != FileUse::As::Texture || looksLikePicture(path, *bytes))) {
        read.sources.push_back({path, stamp, *bytes});
        for (const NeededFile& need : read.loaded->needs) {
            addNeed(read, need);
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
