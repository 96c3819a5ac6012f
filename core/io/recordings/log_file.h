#pragma once

#include "core/recordings/recording_builder.h"
#include "core/result.h"

#include <QFile>

namespace orrery {

/// One file of a recording, open for reading only. It throws BadFile if it cannot be read, or is cancelled.
class LogFile {
public:
    /// Warnings name the file if it is one of a folder's.
    LogFile(const QString& path, bool isInFolder, RecordingBuilder& builder, Progress progress);

    RecordingBuilder& builder() const { return builder_; }
    QFile& device() { return file_; }
    qint64 position() const { return file_.pos(); }
    std::uint64_t remaining() const { return static_cast<std::uint64_t>(std::max<qint64>(size_ - position(), 0)); }

    /// Fewer if the file ends first. More than a chunk may hold are skipped, with a warning.
    std::optional<QByteArray> take(std::uint64_t count);
    void skip(std::uint64_t count);

    void warn(const QString& text) const;
    void warnAt(qint64 byte, const QString& text) const;
    void warnOfCut(qint64 byte) const;
    void warnOfDamagedChunk(qint64 byte) const;
    void tellProgress(double share) const;
    void tellProgress() const;

private:
    QFile file_;
    qint64 size_;
    bool isInFolder_;
    RecordingBuilder& builder_;
    Progress progress_;
};

// A reader for each kind of file. They read from front to back and need no index.

void readMcap(LogFile& file);
void readRos1Bag(LogFile& file);
void readRos2Database(LogFile& file);
void readJointTable(LogFile& file);
void readTumTable(LogFile& file, const QString& node);

} // namespace orrery
