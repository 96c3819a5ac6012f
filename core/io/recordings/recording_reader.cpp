#include "core/io/recordings/recording_reader.h"

#include "core/io/recordings/log_file.h"
#include "core/io/urdf/urdf_reader.h"
#include "core/text/text.h"

#include <QDir>

namespace orrery {
namespace {

const QStringList recordingExtensions{"mcap", "db3", "bag", "csv", "tum", "txt"};

/// The parts of a split recording, in the order of their numbers.
QFileInfoList partsOfRosbag2(const QDir& folder) {
    QFileInfoList parts = folder.entryInfoList({"*.mcap", "*.db3"}, QDir::Files);
    if (parts.isEmpty()) {
        throw BadFile{folder.entryList({"*.zstd"}).isEmpty()
                          ? Text::tr("it is a folder with no .mcap or .db3 file in it")
                          : Text::tr("its files are compressed whole. Unpack them with zstd -d first")};
    }
    std::ranges::sort(parts, {},
                      [](const QFileInfo& part) { return std::pair(part.fileName().size(), part.fileName()); });
    return parts;
}

void readLogFile(LogFile& file, const QFileInfo& info, const QString& node) {
    const QString extension = info.suffix().toLower();
    if (extension == u"mcap") {
        readMcap(file);
    } else if (extension == u"db3") {
        readRos2Database(file);
    } else if (extension == u"bag") {
        readRos1Bag(file);
    } else if (extension == u"csv") {
        readJointTable(file);
    } else {
        readTumTable(file, node.isEmpty() ? info.completeBaseName() : node);
    }
}

Recording readLogFiles(const QString& path, const QString& node, const Progress& progress) {
    if (!isRecordingPath(path)) {
        throw BadFile{Text::tr("the file name must end in %1, which gives its format")
                          .arg(u'.' + recordingExtensions.join(u", ."))};
    }
    const QFileInfo whole(isRosbag2Path(path) && !QFileInfo(path).isDir() ? QFileInfo(path).path() : path);
    const QFileInfoList parts = whole.isDir() ? partsOfRosbag2(whole.filePath()) : QFileInfoList{whole};
    qint64 bytes = 0;
    std::ranges::for_each(parts, [&](const QFileInfo& part) { bytes += part.size(); });
    RecordingBuilder builder(bytes);
    bool goesOn = true;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const auto ofAllParts = [&](double share) {
            const double ofAll = (static_cast<double>(index) + share) / static_cast<double>(parts.size());
            builder.setShareRead(ofAll);
            return goesOn = progress(ofAll);
        };
        LogFile file(parts[index].filePath(), whole.isDir(), builder, ofAllParts);
        try {
            readLogFile(file, parts[index], node);
        } catch (const BadFile& bad) {
            // A crash leaves the last part of a recording unreadable, which is no reason to lose the others.
            if (parts.size() == 1 || builder.isPastLimit() || !goesOn) {
                throw BadFile{whole.isDir() ? parts[index].fileName() + ": " + bad.cause : bad.cause, bad.line};
            }
            parts[index].size() == 0 ? file.warnOfCut(0) : file.warn(bad.cause);
        }
    }
    Recording recording = std::move(builder).finish();
    recording.isJointTable = !whole.isDir() && whole.suffix().toLower() == u"csv";
    return recording;
}

/// The robot's own warnings, such as for its meshes, are not the recording's.
Result<Scene> describedRobot(const QByteArray& urdf, const QString& path) {
    try {
        Reading reading = readUrdf({urdf, path + ".urdf"});
        if (reading.project) {
            return std::move(reading.project->scene);
        }
        const auto error = std::ranges::find(reading.problems, Problem::Severity::Error, &Problem::severity);
        return failure(error == reading.problems.end() ? QString() : onLine(error->line, error->text));
    } catch (const BadFile& bad) {
        return failure(onLine(bad.line, bad.cause));
    }
}

} // namespace

bool isRosbag2Path(const QString& path) {
    const QFileInfo info(path);
    // A folder that is named like a project or a model was meant to be one.
    return info.fileName() == u"metadata.yaml" ||
           (info.isDir() &&
            (info.suffix().isEmpty() || !QDir(path).entryList({"*.mcap", "*.db3", "*.zstd"}).isEmpty()));
}

bool isRecordingPath(const QString& path) {
    return isRosbag2Path(path) || recordingExtensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

RecordingReading readRecording(const QString& path, const QString& node, const Progress& progress) {
    RecordingReading reading;
    try {
        Recording recording = readLogFiles(path, node, progress);
        if (!recording.description.isEmpty()) {
            if (Result<Scene> robot = describedRobot(recording.description, path)) {
                reading.robot = std::move(*robot);
            } else {
                recording.warnings << Text::tr("its robot_description cannot be read: %1").arg(robot.error());
            }
        }
        for (const QString& warning : std::as_const(recording.warnings)) {
            reading.problems.push_back({Problem::Severity::Warning, warning});
        }
        if (recording.edges.empty() && recording.joints.empty() && reading.robot.size() == 0 &&
            recording.incidents.all().empty()) {
            throw BadFile{Text::tr("it has no transforms, joint states, odometry or stamped poses")};
        }
        reading.recording = std::move(recording);
    } catch (const BadFile& bad) {
        reading.problems.push_back({.text = bad.cause, .line = bad.line});
    }
    return reading;
}

} // namespace orrery
