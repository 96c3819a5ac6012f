#include "app/command_line.h"
#include "core/compare/differences.h"
#include "core/edit/source_loading.h"
#include "core/files/json.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

void describeDiff(QCommandLineParser& parser) {
    parser.addPositionalArgument("A", Text::tr("The older file."));
    parser.addPositionalArgument("B", Text::tr("The newer file."));
    parser.addOptions(
        {{"json", Text::tr("Print the changes as JSON.")},
         {"tolerance",
          Text::tr("The least length, or angle in radians, that counts (default: 1e-9, or 1e-5 with glTF)."),
          "NUMBER"}});
}

std::string changesAsJson(const std::vector<Difference>& differences) {
    const auto number = [](std::optional<double> value) {
        return value && std::isfinite(*value) ? exactNumber(*value) : "null";
    };
    std::string list;
    for (const Difference& each : differences) {
        list += std::string(list.empty() ? "" : ", ") + R"({"kind": ")" + each.key() + R"(", "node": )" +
                jsonString(each.name.toStdString()) + R"(, "nodeId": )" + std::to_string(each.id) +
                R"(, "distance": )" + number(each.distance) + R"(, "angle": )" + number(each.degrees) +
                R"(, "message": )" + jsonString(each.message.toStdString()) + '}';
    }
    return R"({"changes": [)" + list + "]}\n";
}

void runDiff(const QCommandLineParser& parser, const OpenDisplay&) {
    const QStringList paths = files(parser, 2);
    const double tolerance =
        parser.isSet("tolerance") ? numberArgument(parser.value("tolerance")).value_or(-1) : usualTolerance(paths);
    if (tolerance < 0) {
        stopForUsage(Text::tr("--tolerance takes a number from 0, not \"%1\"").arg(oneLine(parser.value("tolerance"))));
    }
    const FileArguments arguments = fileArguments(parser);
    std::vector<FileArgument> taken;
    const auto load = [&](const QString& path) {
        Reading reading = loadLinkedProject(path, arguments);
        std::ranges::copy(reading.arguments, std::back_inserter(taken));
        return projectOrStop(std::move(reading), path).scene;
    };
    const Scene older = load(paths[0]);
    const Scene newer = load(paths[1]);
    std::ranges::for_each(unusedArguments(arguments, taken),
                          [&](const Problem& problem) { printWarning(paths[0], problem.text); });
    const std::vector<Difference> differences = differencesBetween(older, newer, tolerance);
    QString text = differences.empty() ? Text::tr("No differences.") + u'\n' : QString();
    std::ranges::for_each(differences, [&](const Difference& each) { text += each.message + u'\n'; });
    printOut(parser.isSet("json") ? changesAsJson(differences) : text.toStdString());
    if (!differences.empty()) {
        noteWarning();
    }
}

} // namespace

const CliCommand diffCommand{"diff",
                             QT_TRANSLATE_NOOP("Label", "Say what has changed between two files of any formats."),
                             describeDiff, runDiff};

} // namespace orrery
