#include "bench/bench.h"
#include "ui/theme/theme.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

namespace orrery {
namespace {

/// Only a pane that has been drawn has this much of its background.
bool showsPane() {
    const QImage screen = QGuiApplication::primaryScreen()->grabWindow(0, 0, 400, 1366, 1).toImage();
    int count = 0;
    for (int x = 0; x < screen.width(); ++x) {
        count += screen.pixelColor(x, 0) == Theme::dark().viewport;
    }
    return count > 100;
}

double secondsToFirstPicture() {
    QProcess editor;
    require(!showsPane(), "the screen is empty");
    const double seconds = secondsOf([&] {
        editor.start(ORRERY_PROGRAM, {});
        for (const QDeadlineTimer deadline(30'000); !showsPane(); QThread::msleep(10)) {
            require(!deadline.hasExpired(), "the editor shows a picture");
        }
    });
    editor.kill();
    editor.waitForFinished();
    while (showsPane()) {
        QThread::msleep(10);
    }
    return seconds;
}

} // namespace

void benchStart(const Size& size) {
    printHeading("Start the editor");
    printRow("to the first picture of an example", bestOf(size.rounds, {secondsToFirstPicture}).front() * 1e3, "ms");
}

} // namespace orrery
