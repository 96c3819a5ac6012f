#include "app/command_line.h"
#include "core/io/project/json_schema.h"

namespace orrery {

namespace {

void runSchema(const QCommandLineParser& parser, const OpenDisplay&) {
    files(parser, 0);
    printOut(orreryJsonSchema().toStdString());
}

} // namespace

const CliCommand schemaCommand{
    "schema", QT_TRANSLATE_NOOP("Label", "Print the JSON Schema of a project file, for a text editor."),
    [](QCommandLineParser&) {}, runSchema};

} // namespace orrery
