#include "ui/shell/main_window.h"

#include "ui/inspector/inspector.h"
#include "ui/outliner/outliner.h"
#include "ui/shell/banner.h"
#include "ui/shell/menus.h"
#include "ui/shell/open_project.h"
#include "ui/shell/theme_menu.h"
#include "ui/timeline/timeline.h"
#include "ui/viewport/pane_grid.h"
#include "ui/widgets/command.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolTip>
#include <QUndoView>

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

MainWindow::MainWindow() : panes_(new PaneGrid(workspace_)), outliner_(new Outliner(workspace_)) {
    setAcceptDrops(true);
    setWindowIcon(QIcon(QStringLiteral(":/icons/orrery.svg")));

    auto* banner = new Banner;
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addWidget(banner);
    column->addWidget(panes_, 1);
    project_ = new OpenProject(workspace_, *panes_, *banner, *this);

    auto* history = new QUndoView(&workspace_.document().history());
    history->setEmptyLabel(tr("As opened"));
    history->setAccessibleName(tr("History"));
    QDockWidget* outlinerDock = addDock("outliner", tr("Outliner"), outliner_, Qt::LeftDockWidgetArea);
    QDockWidget* historyDock = addDock("history", tr("History"), history, Qt::LeftDockWidgetArea);
    addDock("inspector", tr("Inspector"), new Inspector(workspace_), Qt::RightDockWidgetArea);
    resizeDocks({outlinerDock, historyDock}, {440, 160}, Qt::Vertical);
    resizeDocks({outlinerDock}, {outliner_->sizeHint().width()}, Qt::Horizontal);

    auto* timeline = new Timeline(workspace_.clock());
    auto* timelineBar = new QToolBar(tr("Timeline"));
    timelineBar->setObjectName("timeline");
    timelineBar->setMovable(false);
    timelineBar->addWidget(timeline);
    addToolBar(Qt::BottomToolBarArea, timelineBar);

    addMenus(timeline->menu());
    addTools();
    addNodeMenu();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(plainLabel(tr("Click: select     Right-drag: orbit     Middle-drag: pan     Wheel: zoom     "
                                         "V: view from the selection     Shift+A: add     Space: play"),
                                      "hint"));

    connect(&workspace_, &Workspace::refused, this, &MainWindow::showRefusal);
    connect(timeline, &Timeline::refused, this, &MainWindow::showRefusal);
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
    outliner_->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the workspace, which goes before a widget's children do.
    workspace_.clock().setPlaying(false);
    qDeleteAll(findChildren<QDockWidget*>());
    delete project_;
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addMenus(QMenu* playMenu) {
    fillFileMenu(*menuBar()->addMenu(tr("&File")), *project_, *this);
    fillEditMenu(*menuBar()->addMenu(tr("&Edit")), workspace_, *outliner_);
    QMenu* add = menuBar()->addMenu(tr("&Add"));
    add->menuAction()->setObjectName("add");
    fillAddMenu(*add, workspace_);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    fillViewMenu(*view, workspace_, *panes_);
    view->addSeparator();
    QMenu* panels = view->addMenu(tr("Pane&ls"));
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
        panels->addAction(dock->toggleViewAction());
    }
    addCommand(*panels, {"reset-layout", tr("&Reset the Layout"), tr("Put the panels back as they first were")},
               [this] { restoreState(firstLayout_); });
    fillThemeMenu(*view->addMenu(tr("&Theme")));

    menuBar()->addMenu(playMenu);
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *this);
    for (QMenu* menu : findChildren<QMenu*>()) {
        menu->setToolTipsVisible(true);
    }
}

void MainWindow::addActionsTo(QWidget& target, const QStringList& names) {
    for (const QString& name : names) {
        auto* action = name.isEmpty() ? new QAction(&target) : menuBar()->findChild<QAction*>(name);
        action->setSeparator(name.isEmpty());
        target.addAction(action);
    }
}

void MainWindow::addTools() {
    QToolBar* tools = addToolBar(tr("Tools"));
    tools->setObjectName("tools");
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    addActionsTo(*tools, {"undo", "redo"});
    for (const auto& [prefix, caption] : {std::pair("add-node-", tr("Add")), std::pair("add-animator-", tr("Animate")),
                                          std::pair("panes-", tr("Panes"))}) {
        tools->addSeparator();
        tools->addWidget(plainLabel(caption, "hint"));
        for (QAction* action : menuBar()->findChildren<QAction*>()) {
            if (action->objectName().startsWith(prefix)) {
                tools->addAction(action);
            }
        }
    }
    // The bars are not optional, so they get no menu to hide them with.
    setContextMenuPolicy(Qt::NoContextMenu);
}

void MainWindow::addNodeMenu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    addActionsTo(*menu, {"view-from-selection", "frame-selection", "", "add", "", "rename", "hide", "lock", "delete"});
    connect(&workspace_, &Workspace::nodeMenuRequested, menu,
            [menu](const QPoint& position) { menu->popup(position); });
}

void MainWindow::showRefusal(const QString& reason) {
    statusBar()->showMessage(reason, refusalMilliseconds);
    QToolTip::showText(QCursor::pos(), reason.isEmpty() ? reason : plainToolTip(reason), this);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] — Orrery").arg(project_->title().replace("[*]", "[*][*]")));
    setWindowModified(workspace_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(project_->mayClose());
    QSettings().setValue(geometryKey, saveGeometry());
    QSettings().setValue(layoutKey, saveState());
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
    QMetaObject::invokeMethod(this, [this, path = droppedFile(*event)] { project_->open(path); }, Qt::QueuedConnection);
}

} // namespace orrery
