#include "core/io/recordings/recorded_scene.h"

#include "core/text/text.h"

#include <QDir>

namespace orrery {
namespace {

PlayedRecording playedFrom(RecordingReading& reading, const QString& path, const QString& node) {
    PlayedRecording played;
    played.entry.set(recordings::file, QDir::cleanPath(QFileInfo(path).absoluteFilePath())).set(recordings::node, node);
    if (reading.recording) {
        played.recording = std::make_shared<const Recording>(std::move(*reading.recording));
    }
    return played;
}

void addWarnings(Reading& reading, const QStringList& warnings) {
    for (const QString& text : warnings) {
        reading.problems.push_back({Problem::Severity::Warning, text});
    }
}

} // namespace

Reading readRecordedScene(const ReadRequest& request) {
    Reading reading = recordedScene(readRecording(request.path, {}, request.progress), request.path);
    if (reading.project && reading.project->scene.size() == 0) {
        addWarnings(reading, {Text::tr("it has joints, but no robot. Open the robot, and play the recording on it")});
    }
    return reading;
}

Reading recordedScene(RecordingReading read, const QString& path) {
    Reading reading{std::nullopt, std::move(read.problems)};
    if (read.recording) {
        Project& project = reading.project.emplace(Project{std::move(read.robot)});
        project.scene.editRecord({worldId}).set(settings::up, UpAxis::Z);
        // Bare frames show only as axes, so they need their names and the links between them.
        if (project.scene.size() == 0) {
            project.view.panes.front().options.set(panes::allFrames, true);
        }
        project.view.panes.front().options.set(panes::labels, Labelling::Selected);
        project.view.playback.set(playback::playing, true);
        addWarnings(reading, play(project.scene, {playedFrom(read, path, {})}, PlayPlan::Tree::FollowsAllEdges));
    }
    return reading;
}

RecordingFile readToPlay(const QString& path, const QString& node, const Progress& progress) {
    RecordingReading reading = readRecording(path, node, progress);
    return {playedFrom(reading, path, node), std::move(reading.problems)};
}

QStringList play(Scene& scene, const std::vector<PlayedRecording>& more, PlayPlan::Tree tree) {
    PlayPlan plan(scene, playedIn(scene), more, tree, [&] { return scene.newId(); });
    const QStringList warnings = plan.warnings;
    std::move(plan).applyTo(scene);
    return warnings;
}

void playListed(Reading& reading, const Progress& progress) {
    if (!reading.project || reading.project->scene.replay() ||
        reading.project->scene.settings().isInitial(settings::recordings)) {
        return;
    }
    const Records entries = reading.project->scene.settings()[settings::recordings];
    std::vector<PlayedRecording> listed;
    for (const Record& entry : entries.all()) {
        const QString path = entry[recordings::file];
        const RecordingFile file = readToPlay(path, entry[recordings::node], [&](double share) {
            return progress((static_cast<double>(listed.size()) + share) / static_cast<double>(entries.all().size()));
        });
        listed.push_back({entry, file.played.recording});
        for (const Problem& problem : file.problems) {
            const QString cause =
                QFileInfo::exists(path) ? onLine(problem.line, problem.text) : Text::tr("it is missing");
            addWarnings(reading,
                        {(problem.severity == Problem::Severity::Error ? Text::tr("the recording %1 is not played: %2")
                                                                       : Text::tr("the recording %1: %2"))
                             .arg(oneLine(path, 300), cause)});
        }
    }
    addWarnings(reading, play(reading.project->scene, listed, PlayPlan::Tree::Stays));
}

} // namespace orrery
