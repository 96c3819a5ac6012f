#pragma once

#include "core/io/common/format.h"
#include "core/io/recordings/recording_reader.h"
#include "core/recordings/play_plan.h"

/// Scenes that play recordings from files.
namespace orrery {

/// The project of a recording that is opened alone.
Reading readRecordedScene(const ReadRequest& request);
/// The same for one that has been read. There is no project if that failed.
Reading recordedScene(RecordingReading reading, const QString& path);

struct RecordingFile {
    /// Its recording is null if one of the problems is an error.
    PlayedRecording played;
    std::vector<Problem> problems;
};
/// `node` names the frame of a TUM file.
RecordingFile readToPlay(const QString& path, const QString& node = {}, const Progress& progress = neverCancel);

/// Adds them to those that the scene has, and returns the warnings.
QStringList play(Scene& scene, const std::vector<PlayedRecording>& more,
                 PlayPlan::Tree tree = PlayPlan::Tree::FollowsMovingEdges);

/// Reads the recordings that a project lists. One that cannot be read is a warning.
void playListed(Reading& reading, const Progress& progress);

} // namespace orrery
