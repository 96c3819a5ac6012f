#include "ui/shell/main_window.h"

#include "ui/explain/explain_panel.h"
#include "ui/findings/findings_panel.h"
#include "ui/inspector/inspector.h"
#include "ui/joints/joints_panel.h"
#include "ui/lesson/lesson_bar.h"
#include "ui/lesson/step_panel.h"
#include "ui/outliner/outliner_panel.h"
#include "ui/shell/language/language.h"
#include "ui/shell/menus/copies_dialog.h"
#include "ui/shell/menus/menus.h"
#include "ui/shell/menus/theme_menu.h"
#include "ui/shell/panels.h"
#include "ui/shell/project/open_project.h"
#include "ui/shell/project/presentation.h"
#include "ui/shell/project/project_memory.h"
#include "ui/shell/project/recent_bar.h"
#include "ui/shell/project/recovery_bar.h"
#include "ui/shell/statistics.h"
#include "ui/shell/step_board.h"
#include "ui/shell/tool_bar.h"
#include "ui/timeline/curves/curve_editor.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/panes/pane_canvas.h"
#include "ui/viewport/panes/pane_grid.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/busy_strip.h"
#include "ui/widgets/command.h"
#include "ui/widgets/commit_typing.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/popup_escape.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolTip>

namespace orrery {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr QSize firstSize(1440, 860);
constexpr int refusalMilliseconds = 8000;

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : panes_(new PaneGrid(workspace_)), outliner_(new OutlinerPanel(workspace_)),
      presentation_(new Presentation(*this, workspace_.document().lessonEditor(), *panes_)) {
    setAcceptDrops(true);
    setWindowIcon(QIcon(QStringLiteral(":/icons/orrery.svg")));

    auto* banner = new Banner;
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(banner);
    auto* stage = new QHBoxLayout;
    stage->addWidget(panes_, 1);
    stage->addWidget(new StepBoard(workspace_));
    column->addLayout(stage, 1);
    auto* question = new QuestionBar("changed-file");
    project_ = new OpenProject(workspace_, *panes_, *banner, *question, *this);
    memory_ = new ProjectMemory(workspace_, *project_, outliner_->tree());

    column->insertWidget(0, new RecoveryBar(*project_));
    auto* lessonMenu = new QMenu(tr("&Lesson"), menuBar());
    fillLessonMenu(*lessonMenu, workspace_, project_->view(), *presentation_);
    column->insertWidget(2, new LessonBar(workspace_, *lessonMenu));
    column->insertWidget(1, new RecentBar(workspace_, *project_));
    column->insertWidget(0, question);

    auto* timeline = new Timeline(workspace_);
    addPanels(*this, *outliner_, *presentation_, *timeline);
    auto* timelineBar = new QToolBar(tr("Timeline"));
    timelineBar->setObjectName("timeline");
    timelineBar->setMovable(false);
    timelineBar->addWidget(timeline);
    addToolBar(Qt::BottomToolBarArea, timelineBar);

    addMenus(*timeline, lessonMenu);
    addToolBar(new ToolBar(workspace_, *menuBar()));
    // The bars are not optional, so they get no menu to hide them with.
    setContextMenuPolicy(Qt::NoContextMenu);
    addNodeMenu();
    addHints();
    new PopupEscape(this);
    connect(&workspace_, &Workspace::refused, this, &MainWindow::showRefusal);
    connect(&workspace_, &Workspace::remarked, this, &MainWindow::showRefusal);
    connect(&workspace_.document().history(), &QUndoStack::indexChanged, statusBar(), &QStatusBar::clearMessage);
    connect(timeline, &Timeline::refused, this, &MainWindow::showRefusal);
    connect(project_, &OpenProject::reloaded, this, [this] {
        statusBar()->showMessage(tr("The file has changed, and was loaded again."), refusalMilliseconds);
    });
    connect(&workspace_.take(), &Take::changed, this, &MainWindow::showTitle);
    connect(project_, &OpenProject::pathChanged, this, &MainWindow::showTitle);
    connect(&workspace_.document().history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    showTitle();

    resize(firstSize.boundedTo(screen()->availableSize()));
    if (size() != firstSize) {
        // Only the window manager knows how much room its frame takes.
        setWindowState(Qt::WindowMaximized);
    }
    firstLayout_ = saveState();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    restoreState(QSettings().value(layoutKey).toByteArray());
    hideOccasionalPanels(*this);
    outliner_->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the workspace, which goes before a widget's children do.
    workspace_.clock().setPlaying(false);
    qDeleteAll(findChildren<CopiesDialog*>());
    qDeleteAll(findChildren<QToolBar*>());
    qDeleteAll(findChildren<QDockWidget*>());
    delete presentation_;
    delete project_;
    delete takeCentralWidget();
}

void MainWindow::offerRecovery() {
    findChild<RecoveryBar*>()->offerOrphans();
}

void MainWindow::offerRecentProjects() {
    auto* bar = findChild<RecentBar*>();
    bar->offer();
    connect(&workspace_.document().lessonEditor(), &LessonEditor::stepShown, bar, &QWidget::hide);
}

void MainWindow::keepWork() {
    commitTyping(*this);
    project_->autosave().writeNow();
    keepSettings();
}

void MainWindow::keepSettings() {
    presentation_->setFullScreen(false);
    memory_->remember();
    QSettings().setValue(geometryKey, saveGeometry());
    QSettings().setValue(layoutKey, presentation_->usualLayout());
}

void MainWindow::addMenus(Timeline& timeline, QMenu* lessonMenu) {
    fillFileMenu(*menuBar()->addMenu(tr("&File")), workspace_, *project_, *findChild<Banner*>(), [] {
        auto* other = new MainWindow;
        other->setAttribute(Qt::WA_DeleteOnClose);
        other->show();
    });
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    fillEditMenu(*edit, workspace_, *outliner_);
    auto* linked = new QMenu(tr("Lin&ked Copies"), edit);
    edit->insertMenu(edit->actions().value(edit->actions().indexOf(edit->findChild<QAction*>("duplicate")) + 1),
                     linked);
    fillLinkedMenu(*linked, workspace_, *project_, *this, [](const QString& path, NodeId id) {
        auto* other = new MainWindow;
        other->setAttribute(Qt::WA_DeleteOnClose);
        other->show();
        if (other->project().open(path) && id != worldId && other->workspace().scene().contains(id)) {
            other->workspace().selection().set({id});
        }
    });
    QMenu* add = menuBar()->addMenu(tr("&Add"));
    add->menuAction()->setObjectName("add");
    fillAddMenu(*add, workspace_);

    fillArrangeMenu(*menuBar()->addMenu(tr("Arra&nge")), workspace_, *this);
    fillToolsMenu(*menuBar()->addMenu(tr("&Tools")), workspace_, *panes_);
    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(*view, workspace_, *panes_);
    view->addSeparator();
    timeline.addButton(addCurveEditorToggle(*view, *findChild<QDockWidget*>("curves")));
    QMenu* panels = view->addMenu(tr("Pane&ls"));
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
        if (dock->features().testFlag(QDockWidget::DockWidgetClosable)) {
            panels->addAction(dock->toggleViewAction());
        }
    }
    addCommand(*panels, {"next-panel", tr("&Next Panel"), tr("Give the keys to the next panel or pane"), {Qt::Key_F6}},
               [this] { focusNextPanel(); });
    addCommand(*panels, {"reset-layout", tr("&Reset the Layout"), tr("Put the panels back as they first were")},
               [this] { restoreState(firstLayout_); });
    auto* statistics = new Statistics(workspace_, *panes_);
    statusBar()->addPermanentWidget(statistics);
    statistics->addToggleTo(*view);
    fillThemeMenu(*view->addMenu(tr("&Theme")));
    fillLanguageMenu(*view->addMenu(tr("Lan&guage")), *findChild<Banner*>());

    addBakeCommand(*timeline.keysMenu(), workspace_, *this, *findChild<Banner*>());
    menuBar()->addMenu(timeline.menu());
    menuBar()->addMenu(timeline.keysMenu());
    fillExplainMenu(*menuBar()->addMenu(tr("E&xplain")), workspace_, *findChild<ExplainPanel*>(),
                    *findChild<FindingsPanel*>());
    menuBar()->addMenu(lessonMenu);
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *this);
    // Their keys then work while the menu bar is hidden.
    addActions(menuBar()->actions());
    for (QMenu* menu : findChildren<QMenu*>()) {
        menu->setToolTipsVisible(true);
    }
}

void MainWindow::addHints() {
    QLabel* hints = plainLabel({}, "hint");
    hints->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hints, 1);
    connect(&workspace_.exactSteps(), &ExactSteps::blocking, this,
            [this](double share) { paintBusyStrip(*this, tr("Working out the motion up to this frame…"), share); });
    const auto refresh = [this, hints] {
        hints->setText(workspace_.document().lessonEditor().isPresenting()
                           ? tr("Page Down: next step     Page Up: step before     Space: play     Right-drag: orbit   "
                                "  F11: full screen")
                           : ToolBar::hintFor(workspace_.tools()[tools::tool]));
    };
    connect(&workspace_.document().lessonEditor(), &LessonEditor::changed, hints, refresh);
    connect(&workspace_.tools(), &LiveRecord::changed, hints, refresh);
    refresh();
}

void MainWindow::focusNextPanel() {
    QList<QWidget*> stops{outliner_};
    for (int index = 0; index < panes_->count(); ++index) {
        stops << &panes_->pane(index).canvas();
    }
    stops << findChild<Inspector*>() << findChild<ExplainPanel*>() << findChild<FindingsPanel*>()
          << findChild<StepPanel*>() << findChild<StepBoard*>() << findChild<JointsPanel*>()
          << findChild<CurveEditor*>() << findChild<Timeline*>();
    stops.removeIf([](const QWidget* stop) { return !stop->isVisible(); });
    const auto present = std::ranges::find_if(
        stops, [](const QWidget* stop) { return stop->isAncestorOf(QApplication::focusWidget()); });
    QWidget* next = stops.value(present - stops.begin() + 1, stops.front());
    const QList<QLineEdit*> fields = next->findChildren<QLineEdit*>();
    const auto field = std::ranges::find_if(fields, &QWidget::isVisible);
    (next == outliner_ || field == fields.end() ? next : *field)->setFocus(Qt::TabFocusReason);
}

void MainWindow::addNodeMenu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const QStringList& names : QList<QStringList>{
             {"view-from-selection", "frame-selection", "explain", "why-jump", "overlay-trail"},
             {"add"},
             {"cut", "copy", "paste", "paste-as-child", "duplicate", "duplicate-linked", "repeat", "mirror"},
             {"group", "ungroup", "set-parent", "ride-with", "select-children"},
             {"rename", "hide", "lock", "delete"}}) {
        menu->addSeparator();
        for (const QString& name : names) {
            menu->addAction(menuBar()->findChild<QAction*>(name));
        }
    }
    connect(&workspace_, &Workspace::nodeMenuRequested, menu,
            [menu](const QPoint& position) { menu->popup(position); });
}

void MainWindow::showRefusal(const QString& reason) {
    statusBar()->showMessage(reason, refusalMilliseconds);
    QToolTip::showText(QCursor::pos(), reason.isEmpty() ? reason : plainToolTip(reason), this);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] — Orrery").arg(project_->title().replace("[*]", "[*][*]")));
    setWindowModified(workspace_.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    presentation_->setFullScreen(false);
    event->setAccepted(project_->mayClose());
    if (event->isAccepted()) {
        project_->autosave().discard();
    }
    keepSettings();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        presentation_->setFullScreen(false);
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A question asked inside the drop would leave the file manager waiting.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event)] { project_->takeDropped(path); }, Qt::QueuedConnection);
}

} // namespace orrery
