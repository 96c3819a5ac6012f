#include "app/display.h"

#include "app/command_line.h"
#include "app/interruption.h"
#include "core/text/text.h"

#include <QApplication>
#include <QStandardPaths>

#include <cstdlib>

namespace orrery {
namespace {

void endOnFatalMessage(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type == QtFatalMsg) {
        printErrorLine(Text::tr("orrery: error: cannot open the display \"%1\". Start the editor from a desktop; on a "
                                "server, put \"xvfb-run -a\" before \"orrery render\".")
                           .arg(qEnvironmentVariable(
                               qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? "DISPLAY" : "WAYLAND_DISPLAY")));
        std::_Exit(static_cast<int>(ExitStatus::Failed));
    }
    // Qt takes the missing display for a broken plugin, which would send the user the wrong way.
    if (type == QtCriticalMsg) {
        printErrorLine(message);
    }
}

} // namespace

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

void rerunUnderVirtualDisplay() {
    const QString runner = QStandardPaths::findExecutable("xvfb-run");
    if (runner.isEmpty()) {
        orStop<void>(failure(Text::tr("drawing needs a display, and there is none. Install xvfb-run (on Debian: apt "
                                      "install xvfb xauth), and it will be used.")));
    }
    const int status = runThrough(runner, QStringList{"-a", QCoreApplication::applicationFilePath()} +
                                              QCoreApplication::arguments().mid(1));
    throw Stop{status == 0 || status == 2 ? static_cast<ExitStatus>(status) : ExitStatus::Failed, {}};
}

std::unique_ptr<QCoreApplication> startWidgets(int& argc, char** argv) {
    const QtMessageHandler usual = qInstallMessageHandler(endOnFatalMessage);
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace orrery
