#include "bench/window.h"

#include "bench/bench.h"
#include "ui/shell/project/open_project.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"

#include <QAction>
#include <QApplication>
#include <QTest>

namespace orrery {

BenchWindow::BenchWindow(Panes drawing) {
    setWindowState({});
    resize(1366, 768);
    show();
    require(QTest::qWaitForWindowExposed(this), "the window shows");
    panes().setUpdatesEnabled(drawing == Panes::Draw);
}

void BenchWindow::open(const QString& path) {
    require(project().open(path), path + " opens in the editor");
    workspace().clock().setPlaying(false);
    settle();
}

void BenchWindow::settle() {
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    const PaneModel& pane = panes().active();
    pane.gizmo(pane.posed().value());
    pane.projection();
}

double BenchWindow::secondsFor(const std::function<void()>& work) {
    return secondsOf([&] {
        work();
        settle();
    });
}

void BenchWindow::trigger(const QString& action) const {
    findChild<QAction*>(action)->trigger();
}

} // namespace orrery
