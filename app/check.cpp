#include "app/command_line.h"
#include "core/io/meshes/mesh_paths.h"
#include "core/lesson/step_problems.h"
#include "core/text/text.h"

namespace orrery {
namespace {

void describeCheck(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The file to check."));
}

void runCheck(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    const Project project = loadOrStop(path);
    for (const QString& warning :
         meshWarnings(project.scene, project.steps) + lessonWarnings(project.scene, project.steps)) {
        printWarning(path, warning);
    }
    const std::size_t count = project.scene.size();
    printOut(Text::tr("%1: valid; nodes: %2\n").arg(path, QString::number(count)).toStdString());
}

} // namespace

const CliCommand checkCommand{"check", QT_TRANSLATE_NOOP("Label", "Validate a file, and report every problem."),
                              describeCheck, runCheck};

} // namespace orrery
