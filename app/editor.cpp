#include "app/command_line.h"
#include "app/interruption.h"
#include "core/text/text.h"
#include "ui/shell/language/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menus/theme_menu.h"
#include "ui/shell/project/examples.h"
#include "ui/shell/project/open_project.h"

#include <QApplication>
#include <QFileInfo>

namespace orrery {
namespace {

void describeEditor(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Text::tr("The project to open. Without it, an example plays."), "[FILE]");
    parser.addOption({"step", Text::tr("Start at this step of the lesson, by name or by its number from 1."), "STEP"});
    PlayArgument::addTo(parser);
}

void keepEveryWindowsWork() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget); window && window->isVisible()) {
            window->keepWork();
        }
    }
}

void runEditor(const QCommandLineParser& parser, const OpenDisplay& openDisplay) {
    const QStringList given = parser.positionalArguments();
    const bool mayBeFile = given.size() == 1 && (given.front().contains(u'.') || QFileInfo::exists(given.front()));
    if (!given.isEmpty() && !mayBeFile) {
        stopForUsage(QFileInfo::exists(given.front())
                         ? Text::tr("the editor opens one file at a time")
                         : Text::tr("\"%1\" is neither a command nor a file").arg(oneLine(given.front())));
    }
    const FileArguments arguments = fileArguments(parser);
    openDisplay();
    QGuiApplication::setDesktopFileName("orrery");
    applyLanguage(chosenLanguage());
    applyChosenTheme();
    MainWindow window;
    if (given.isEmpty() && !parser.isSet("play")) {
        window.project().openExample(examples().front());
        window.offerRecentProjects();
    } else if (given.isEmpty() || window.project().open(given.front(), arguments)) {
        for (const QString& text : parser.values("play")) {
            const PlayArgument argument(text);
            window.project().play(argument.path, argument.node);
        }
    }
    if (LessonEditor& lesson = window.workspace().document().lessonEditor(); parser.isSet("step")) {
        lesson.present(orStop(findStep(lesson.steps(), parser.value("step")), given.value(0)));
    }
    window.offerRecovery();
    Interruption interruption;
    interruption.onAsking(keepEveryWindowsWork);
    window.show();
    QCoreApplication::exec();
}

} // namespace

const CliCommand editorCommand{
    "", QT_TRANSLATE_NOOP("Label", "Edit a scene hierarchy, and watch it from the frame of any node."), describeEditor,
    runEditor};

} // namespace orrery
