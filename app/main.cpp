#include "app/command_line.h"
#include "app/display.h"
#include "core/memory.h"
#include "core/text/text.h"
#include "ui/shell/language/language.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr std::array commands{&evalCommand,    &explainCommand, &reachCommand, &renderCommand,
                              &convertCommand, &diffCommand,    &checkCommand, &schemaCommand};

const CliCommand& commandNamed(QStringView word) {
    const auto* found = std::ranges::find_if(
        commands, [&](const CliCommand* command) { return word == QLatin1StringView(command->name); });
    return found == commands.end() ? editorCommand : **found;
}

QString helpText(const QCommandLineParser& parser, const CliCommand& command, const QString& invocation) {
    QString help = parser.helpText();
    const QString program = QCoreApplication::arguments().front();
    help.replace(help.indexOf(program), program.size(), invocation);
    if (&command == &editorCommand) {
        help += u'\n' + Text::tr("Commands (each has its own --help):") + u'\n';
        for (const CliCommand* other : commands) {
            help +=
                QStringLiteral("  %1%2\n").arg(QString(other->name).leftJustified(10), translatedLabel(other->summary));
        }
    }
    return help;
}

ExitStatus run(int& argc, char** argv) {
    // Only a command that draws goes on to need a display, so this application comes first.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    applyLanguage(QLocale::system());
    QStringList arguments = QCoreApplication::arguments();
    const CliCommand& command = commandNamed(arguments.value(1));
    const QString invocation = QStringLiteral("orrery %1").arg(command.name).trimmed();
    if (&command != &editorCommand) {
        arguments.removeAt(1);
    }

    QCommandLineParser parser;
    parser.setApplicationDescription(translatedLabel(command.summary));
    parser.addOption({{"h", "help"}, Text::tr("Print this help.")});
    parser.addOption({{"v", "version"}, Text::tr("Print the version.")});
    command.describe(parser);
    parser.addOption({"arg", Text::tr("An argument of a xacro file; repeatable."), "NAME=VALUE"});
    parser.addOption({"strict", Text::tr("Make the exit status 1 if there is a warning or a difference.")});
    try {
        if (!parser.parse(arguments)) {
            stopForUsage(parser.errorText());
        }
        if (parser.isSet("help")) {
            printOut(helpText(parser, command, invocation).toStdString());
        } else if (parser.isSet("version")) {
            printOut("orrery " ORRERY_VERSION "\n");
        } else {
            command.run(parser, [&] {
                application.reset();
                application = startWidgets(argc, argv);
                applyLanguage(QLocale::system());
            });
        }
        return parser.isSet("strict") && hasWarned() ? ExitStatus::Failed : ExitStatus::Done;
    } catch (const std::bad_alloc&) {
        printErrorLine(Problem{.text = Text::tr("there is not enough memory for it")}.describe("orrery"));
        return ExitStatus::Failed;
    } catch (const Stop& stop) {
        if (stop.status == ExitStatus::BadUsage && !stop.message.isEmpty()) {
            printErrorLine(Text::tr("%1: %2\nTry \"%1 --help\".").arg(invocation, stop.message));
        } else if (!stop.message.isEmpty()) {
            printErrorLine(stop.message);
        }
        return stop.status;
    }
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) {
    orrery::keepFreedMemory();
    QCoreApplication::setOrganizationName("Orrery");
    QCoreApplication::setApplicationName("Orrery");
    QCoreApplication::setApplicationVersion(ORRERY_VERSION);
    return static_cast<int>(orrery::run(argc, argv));
}
