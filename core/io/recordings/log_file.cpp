#include "core/io/recordings/log_file.h"

#include "core/files/problem.h"
#include "core/io/recordings/chunks.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {

LogFile::LogFile(const QString& path, bool isInFolder, RecordingBuilder& builder, Progress progress)
    : file_(path), size_(file_.size()), isInFolder_(isInFolder), builder_(builder), progress_(std::move(progress)) {
    if (file_.exists() && !QFileInfo(path).isFile()) {
        throw BadFile{Text::tr("it is not a file that can be opened")};
    }
    if (!file_.open(QIODevice::ReadOnly)) {
        throw BadFile{Text::tr("cannot be read: %1").arg(file_.errorString())};
    }
}

std::optional<QByteArray> LogFile::take(std::uint64_t count) {
    count = std::min(count, remaining());
    if (count > largestChunk) {
        warnAt(position(), chunkTooLarge());
        skip(count);
        return std::nullopt;
    }
    QByteArray bytes = file_.read(static_cast<qint64>(count));
    if (static_cast<std::uint64_t>(bytes.size()) < count) {
        throw BadFile{Text::tr("cannot be read: %1").arg(file_.errorString())};
    }
    return bytes;
}

void LogFile::skip(std::uint64_t count) {
    file_.skip(static_cast<qint64>(std::min(count, remaining())));
}

void LogFile::warn(const QString& text) const {
    builder_.warn(isInFolder_ ? QStringLiteral("%1: %2").arg(oneLine(QFileInfo(file_).fileName()), text) : text);
}

void LogFile::warnAt(qint64 byte, const QString& text) const {
    warn(Text::tr("at byte %1, %2").arg(QString::number(byte), text));
}

void LogFile::warnOfCut(qint64 byte) const {
    warnAt(byte, Text::tr("the file is cut off, or a length is wrong. It is read as far as it goes"));
}

void LogFile::warnOfDamagedChunk(qint64 byte) const {
    warnAt(byte, Text::tr("a chunk or a record is damaged, and some or all of its messages are left out"));
}

void LogFile::tellProgress(double share) const {
    if (!progress_(share)) {
        throw BadFile{Text::tr("cancelled")};
    }
}

void LogFile::tellProgress() const {
    tellProgress(static_cast<double>(position()) / static_cast<double>(std::max<qint64>(size_, 1)));
}

} // namespace orrery
