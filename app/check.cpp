#include "app/command_line.h"
#include "app/eval_output.h"
#include "core/files/json.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/recordings/recorded_scene.h"
#include "core/lesson/step_problems.h"
#include "core/recordings/findings.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

void describeCheck(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The file to check."));
    parser.addOption({"json", Text::tr("Print the findings as JSON.")});
    PlayArgument::addTo(parser);
}

/// Prints each problem as it comes, or all of them at the end as JSON.
class CheckReport {
public:
    explicit CheckReport(bool isJson) : isJson_(isJson) {}

    void add(const QString& path, const std::vector<Problem>& problems) {
        for (const Problem& problem : problems) {
            add(path, problem, {"file", {}, std::nullopt, onLine(problem.line, problem.text)});
        }
    }

    void addWarnings(const QString& path, const QStringList& warnings) {
        for (const QString& warning : warnings) {
            add(path, {{Problem::Severity::Warning, warning}});
        }
    }

    void addFindings(const QString& path, const PlayedRecording& played, const Scene& scene) {
        const Recording& recording = *played.recording;
        const std::vector<Finding> findings = findingsOf(played, scene);
        for (const Finding& finding : findings) {
            add(path, {Problem::Severity::Warning, finding.message}, finding);
        }
        summarise(Text::tr("%1: %2 s; frames: %3; joints: %4; findings: %5\n")
                      .arg(path, roundedNumber(toSeconds(recording.end - recording.start), 3),
                           QString::number(recording.frames.size() - recording.frames.count(QString())),
                           QString::number(recording.joints.size()), QString::number(findings.size())));
    }

    void summarise(const QString& line) const {
        if (!isJson_) {
            printOut(line.toStdString());
        }
    }

    void end() const {
        if (isJson_) {
            printOut(R"({"findings": [)" + list_ + "]}\n");
        }
        if (hasError_) {
            throw Stop{ExitStatus::Failed, {}};
        }
    }

private:
    void add(const QString& path, const Problem& problem, const Finding& finding) {
        const bool isError = problem.severity == Problem::Severity::Error;
        hasError_ = hasError_ || isError;
        noteWarning();
        if (!isJson_) {
            return printErrorLine(problem.describe(path));
        }
        list_ += std::string(list_.empty() ? "" : ", ") + R"({"kind": ")" + finding.kind + R"(", "severity": ")" +
                 (isError ? "error" : "warning") + R"(", "node": )" +
                 (finding.kind == std::string_view("file") ? "null" : jsonString(finding.node.toStdString())) +
                 R"(, "nodeId": )" + jsonId(finding.id) + R"(, "time": )" +
                 (finding.seconds ? exactNumber(*finding.seconds) : "null") + R"(, "message": )" +
                 jsonString(finding.message.toStdString()) + '}';
    }

    bool isJson_;
    bool hasError_ = false;
    std::string list_;
};

void runCheck(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    const FileArguments arguments = fileArguments(parser);
    CheckReport report(parser.isSet("json"));
    // The meshes of a recording's description are no fault of the recording's.
    const bool isRecording = isRecordingPath(path);
    Reading reading = isRecording ? recordedScene(readRecording(path), path) : readWith(arguments, path);
    report.add(path, reading.problems);
    if (const std::optional<Project>& project = reading.project; project && !isRecording) {
        report.addWarnings(path, meshWarnings(project->scene, project->steps) +
                                     lessonWarnings(project->scene, project->steps));
        report.summarise(Text::tr("%1: valid; nodes: %2\n").arg(path, QString::number(project->scene.size())));
    }
    Scene scene = reading.project ? std::move(reading.project->scene) : Scene();
    // Each is named as it was typed.
    QHash<QString, QString> paths;
    if (isRecording && scene.replay()) {
        paths.insert(playedIn(scene).front().path(), path);
    }
    std::vector<PlayedRecording> more;
    for (const QString& text : parser.values("play")) {
        const PlayArgument argument(text);
        const auto [played, problems] = readToPlay(argument.path, argument.node);
        report.add(argument.path, problems);
        more.push_back(played);
        paths.insert(played.path(), argument.path);
    }
    if (!more.empty()) {
        report.addWarnings(more.size() == 1 ? paths.value(more.front().path()) : path, play(scene, more));
    }
    for (const PlayedRecording& played : playedIn(scene)) {
        if (played.recording) {
            report.addFindings(paths.value(played.path(), played.path()), played, scene);
        }
    }
    report.end();
}

} // namespace

const CliCommand checkCommand{"check", QT_TRANSLATE_NOOP("Label", "Validate a file, and report every problem."),
                              describeCheck, runCheck};

} // namespace orrery
