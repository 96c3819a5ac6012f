#include "app/command_line.h"
#include "app/play_options.h"
#include "core/io/format_options.h"
#include "core/io/formats.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"

namespace orrery {
namespace {

void describeConvert(QCommandLineParser& parser) {
    parser.addPositionalArgument("IN", Text::tr("The file to read."));
    parser.addPositionalArgument("OUT", Text::tr("The file to write. It may be the same one."));
    parser.addOption({"node", Text::tr("Write only this node and its descendants; repeatable."), "NODE"});
    FormatOptions::addTo(parser, formats());
    PlayOptions::addTo(parser);
}

void runConvert(const QCommandLineParser& parser, const OpenDisplay&) {
    const QStringList paths = files(parser, 2);
    const Result<const Format*> format = formatOf(paths[1], Access::Write);
    if (!format) {
        stopForUsage(paths[1] + ": " + format.error());
    }
    const FormatOptions options = orStopForUsage(FormatOptions::read(parser, formats(), **format));
    // A project that stays in its folder keeps its meshes where they are.
    const bool staysHome =
        formatOf(paths[0], Access::Read) == &formats().front() && homeOf(paths[0]) == homeOf(paths[1]);
    Project project = PlayOptions(parser).load(paths[0]);
    std::vector<NodeId> chosen;
    for (const QString& name : parser.values("node")) {
        chosen.push_back(orStop(findNode(project.scene, name), paths[0]));
    }
    if (!chosen.empty() && std::ranges::count(chosen, worldId) == 0) {
        project = orStop(excerptFor(**format, project.scene, chosen), paths[1]);
    }
    WriteRequest request{project, paths[1], options.valuesFor(project.scene), !staysHome};
    request.replacesItsSource = realPathOf(paths[0]) == realPathOf(paths[1]);
    for (const QString& warning : orStop(saveProject(request), paths[1])) {
        printWarning(paths[0], warning);
    }
}

} // namespace

const CliCommand convertCommand{"convert", QT_TRANSLATE_NOOP("Label", "Read one format and write another."),
                                describeConvert, runConvert};

} // namespace orrery
