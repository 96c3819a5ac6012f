#pragma once

#include "app/command_line.h"
#include "core/eval/evaluator.h"

#include <unordered_set>

namespace orrery {

/// --play, --key, --joint, --clip and --step. They are read before the scene is, so that bad usage is found first.
class PlayOptions {
public:
    static void addTo(QCommandLineParser& parser);
    explicit PlayOptions(const QCommandLineParser& parser);

    /// Loads the file, and gives its scene these recordings, keys and joints.
    Project load(const QString& path) const;
    /// Only the recordings.
    Project loadRecorded(const QString& path) const;

    /// The rest, with the step of this index, if any.
    Project played(Project project, const QString& path, std::optional<int> step) const;
    /// That of --step.
    std::optional<int> stepIn(const Project& project, const QString& path) const;
    /// The frame of the step, in a project that this has loaded, and otherwise 0.
    double tickOf(const Project& project) const { return step_ ? project.view.playback[playback::tick] : 0; }

private:
    FileArguments arguments_;
    QStringList recordings_;
    std::optional<QString> step_;
    std::optional<QString> clip_;
    std::vector<Record> input_;
    /// Names and values, as they were typed.
    std::vector<std::pair<QString, QString>> joints_;
};

/// Stops at a formula with no value, and warns once about each other fault.
class FaultWatch {
public:
    /// Only faults in these nodes and their ancestors count. With none, all do. The last is the frame that the others
    /// are measured in.
    FaultWatch(const Scene& scene, const Evaluator& evaluator, QString path, const std::vector<NodeId>& watched = {});

    void check(const Moment& moment);
    /// Stops at once if the scene cannot be stepped this far.
    void checkReach(double tick) const;

private:
    void checkData(const Moment& moment);

    const Scene& scene_;
    const Evaluator& evaluator_;
    QString path_;
    std::vector<NodeId> watched_;
    std::unordered_set<NodeId> warned_;
    std::unordered_set<const RecordedTrack*> missed_;
    bool hasCheckedLoops_ = false;
};

} // namespace orrery
