#include "app/command_line.h"
#include "core/files/json.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/lesson/step_problems.h"
#include "core/text/text.h"

namespace orrery {
namespace {

void describeCheck(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The file to check."));
    parser.addOption({"json", Text::tr("Print the findings as JSON.")});
}

std::string findingsAsJson(const std::vector<Problem>& problems) {
    std::string list;
    for (const Problem& problem : problems) {
        list += std::string(list.empty() ? "" : ", ") + R"({"kind": "file", "severity": ")" +
                (problem.severity == Problem::Severity::Error ? "error" : "warning") +
                R"(", "node": null, "nodeId": null, "time": null, "message": )" +
                jsonString(onLine(problem.line, problem.text).toStdString()) + '}';
    }
    return R"({"findings": [)" + list + "]}\n";
}

void runCheck(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    Reading reading = readWith(fileArguments(parser), path);
    if (const std::optional<Project>& project = reading.project) {
        for (const QString& warning :
             meshWarnings(project->scene, project->steps) + lessonWarnings(project->scene, project->steps)) {
            reading.problems.push_back({Problem::Severity::Warning, warning});
        }
    }
    if (!parser.isSet("json")) {
        const std::size_t count = projectOrStop(std::move(reading), path).scene.size();
        printOut(Text::tr("%1: valid; nodes: %2\n").arg(path, QString::number(count)).toStdString());
        return;
    }
    printOut(findingsAsJson(reading.problems));
    if (!reading.project) {
        throw Stop{ExitStatus::Failed, {}};
    }
    if (!reading.problems.empty()) {
        noteWarning();
    }
}

} // namespace

const CliCommand checkCommand{"check", QT_TRANSLATE_NOOP("Label", "Validate a file, and report every problem."),
                              describeCheck, runCheck};

} // namespace orrery
