#include "app/command_line.h"
#include "core/files/json.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/io/recordings/recording_reader.h"
#include "core/lesson/step_problems.h"
#include "core/recordings/findings.h"
#include "core/recordings/robot_joints.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {
namespace {

void describeCheck(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The file to check."));
    parser.addOption({"json", Text::tr("Print the findings as JSON.")});
    parser.addOption({"play", Text::tr("A recording to check against the robot in FILE; repeatable."), "RECORDING"});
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

    /// Without a robot, the recording's own description is used.
    void addRecording(const QString& path, const QString& node, const Scene* given) {
        const RecordingReading reading = readRecording(path, node);
        add(path, reading.problems);
        if (!reading.recording) {
            return;
        }
        const Recording& recording = *reading.recording;
        const Scene& robot = given ? *given : reading.robot;
        addWarnings(path, recordedJointWarnings(recording, robot));
        const std::vector<Finding> findings = findingsOf(recording, robot);
        for (const Finding& finding : findings) {
            add(path, {Problem::Severity::Warning, finding.message}, finding);
        }
        summarise(Text::tr("%1: %2 s; frames: %3; joints: %4; findings: %5\n")
                      .arg(path, roundedNumber(toSeconds(recording.end - recording.start), 3),
                           QString::number(recording.frames.size()), QString::number(recording.joints.size()),
                           QString::number(findings.size())));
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
                 R"(, "nodeId": null, "time": )" + (finding.seconds ? exactNumber(*finding.seconds) : "null") +
                 R"(, "message": )" + jsonString(finding.message.toStdString()) + '}';
    }

    bool isJson_;
    bool hasError_ = false;
    std::string list_;
};

void runCheck(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    const FileArguments arguments = fileArguments(parser);
    CheckReport report(parser.isSet("json"));
    std::optional<Project> project;
    if (isRecordingPath(path)) {
        report.addRecording(path, {}, nullptr);
    } else {
        Reading reading = readWith(arguments, path);
        report.add(path, reading.problems);
        project = std::move(reading.project);
    }
    if (project) {
        report.addWarnings(path, meshWarnings(project->scene, project->steps) +
                                     lessonWarnings(project->scene, project->steps));
        report.summarise(Text::tr("%1: valid; nodes: %2\n").arg(path, QString::number(project->scene.size())));
    }
    for (const QString& played : parser.values("play")) {
        const qsizetype sign = QFileInfo::exists(played) ? -1 : played.indexOf(u'=');
        report.addRecording(played.mid(sign + 1), played.left(std::max<qsizetype>(sign, 0)),
                            project ? &project->scene : nullptr);
    }
    report.end();
}

} // namespace

const CliCommand checkCommand{"check", QT_TRANSLATE_NOOP("Label", "Validate a file, and report every problem."),
                              describeCheck, runCheck};

} // namespace orrery
