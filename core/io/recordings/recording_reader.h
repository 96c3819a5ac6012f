#pragma once

#include "core/io/common/project.h"
#include "core/recordings/recording.h"

namespace orrery {

/// A folder, or its metadata.yaml, which is all that a file dialog can choose of it.
bool isRosbag2Path(const QString& path);
/// That, or a file with the extension of a recording, in any letter case.
bool isRecordingPath(const QString& path);

struct RecordingReading {
    /// Nothing if one of the problems is an error.
    std::optional<Recording> recording;
    /// That of its robot_description, or an empty scene.
    Scene robot;
    std::vector<Problem> problems;
};

/// `node` names the frame of a TUM file. If it is empty, the file's name does.
RecordingReading readRecording(const QString& path, const QString& node = {}, const Progress& progress = neverCancel);

} // namespace orrery
