#include "app/command_line.h"
#include "core/io/mesh_paths.h"
#include "core/shapes/mesh_library.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {
namespace {

void describe(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The file to check."));
}

void run(const QCommandLineParser& parser, const OpenDisplay&) {
    const QString path = files(parser, 1).front();
    const Scene scene = loadOrStop(path).scene;
    MeshLibrary library;
    for (const Address& address : meshShapesOf(scene)) {
        const Record& shape = scene.record(address);
        if (const auto pieces = library.pieces(shape); !pieces && QFileInfo(shape[shapes::file]).isFile()) {
            printWarning(path, pieces.error());
        }
    }
    const std::size_t count = scene.size();
    printOut(Text::tr("%1: valid; nodes: %2\n").arg(path, QString::number(count)).toStdString());
}

} // namespace

const CliCommand checkCommand{"check", QT_TRANSLATE_NOOP("Label", "Validate a file, and report every problem."),
                              describe, run};

} // namespace orrery
