#include "ui/shell/project/presentation.h"

#include "ui/plots/plots_panel.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace orrery {
namespace {

/// For the back of a room.
constexpr auto largeLetters = R"(
QWidget { font-size: 13pt; }
QLabel[role="step"] { font-size: 19pt; }
QLabel[role="product"], orrery--LessonBar orrery--CaptionView { font-size: 16pt; }
QLabel[role="code"] { font-size: 12pt; })";

} // namespace

Presentation::Presentation(QMainWindow& window, const LessonEditor& lesson, PaneGrid& panes)
    : QObject(&window), window_(window), lesson_(lesson), panes_(panes) {
    connect(&lesson, &LessonEditor::changed, this, [this] {
        if (lesson_.isEditing() && !wasEditing_) {
            setFullScreen(false);
        }
        arrange();
    });
}

QByteArray Presentation::usualLayout() const {
    return hidesPanels() ? layoutBefore_ : window_.saveState();
}

void Presentation::setFullScreen(bool fullScreen) {
    if (std::exchange(isFullScreen_, fullScreen) == fullScreen) {
        return;
    }
    window_.menuBar()->setVisible(!fullScreen);
    window_.statusBar()->setVisible(!fullScreen);
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, fullScreen));
    for (QWidget* part : std::initializer_list<QWidget*>{window_.centralWidget(), window_.findChild<PlotsPanel*>()}) {
        part->setStyleSheet(fullScreen ? largeLetters : "");
    }
    arrange();
}

void Presentation::arrange() {
    auto* stepDock = window_.findChild<QDockWidget*>("lesson-step", Qt::FindDirectChildrenOnly);
    auto* plots = window_.findChild<PlotsPanel*>();
    const bool hides = isFullScreen_ || lesson_.isPresenting();
    const bool edits = lesson_.isEditing() && !hides;
    if (wasEditing_ && !edits) {
        stepDock->hide();
        window_.findChild<QDockWidget*>("inspector", Qt::FindDirectChildrenOnly)->raise();
    }
    if (hides && !hidesPanels()) {
        layoutBefore_ = window_.saveState();
        for (QWidget* part : window_.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if ((qobject_cast<QToolBar*>(part) || qobject_cast<QDockWidget*>(part)) && part != plots->parentWidget() &&
                part->objectName() != u"timeline") {
                part->hide();
            }
        }
        panes_.setEnlarged(false);
        panes_.pane(0).canvas().setFocus();
    } else if (!hides && hidesPanels()) {
        window_.restoreState(std::exchange(layoutBefore_, {}));
        plots->parentWidget()->setVisible(plots->hasPlots());
    }
    if (edits && !wasEditing_) {
        stepDock->show();
        stepDock->raise();
    }
    window_.findChild<QToolBar*>("timeline")->setVisible(!isFullScreen_ || lesson_.isPresenting());
    wasEditing_ = edits;
}

} // namespace orrery
