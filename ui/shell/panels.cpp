#include "ui/shell/panels.h"

#include "core/text/text.h"
#include "ui/compare/differences_panel.h"
#include "ui/explain/explain_panel.h"
#include "ui/findings/findings_panel.h"
#include "ui/inspector/inspector.h"
#include "ui/joints/joints_panel.h"
#include "ui/lesson/step_panel.h"
#include "ui/outliner/outliner_panel.h"
#include "ui/plots/plots_panel.h"
#include "ui/shell/main_window.h"
#include "ui/shell/project/open_project.h"
#include "ui/shell/project/presentation.h"
#include "ui/timeline/curves/curve_editor.h"
#include "ui/timeline/timeline.h"

#include <QDockWidget>
#include <QMenu>
#include <QUndoView>

namespace orrery {
namespace {

QDockWidget* addDock(MainWindow& window, const QString& name, const QString& title, QWidget* panel,
                     Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(panel);
    window.addDockWidget(area, dock);
    return dock;
}

/// While panels share a place, their tabs name them.
void shareOnePlace(MainWindow& window, const QList<QDockWidget*>& docks) {
    for (QDockWidget* dock : docks) {
        if (dock != docks.front()) {
            window.tabifyDockWidget(docks.front(), dock);
        }
        const auto retitle = [&, dock, blank = new QWidget(dock)] {
            dock->setTitleBarWidget(std::ranges::all_of(window.tabifiedDockWidgets(dock), &QWidget::isHidden) ? nullptr
                                                                                                              : blank);
        };
        // While a layout is being restored, only some of them are back.
        for (const QDockWidget* any : docks) {
            QObject::connect(any, &QDockWidget::visibilityChanged, dock, retitle, Qt::QueuedConnection);
        }
    }
}

/// Returns the outliner's dock.
QDockWidget* addLeftPanels(MainWindow& window, OutlinerPanel& outliner, Presentation& presentation) {
    auto* history = new QUndoView(&window.workspace().document().history());
    // The list is laid out again at every edit, and would measure each of its rows.
    history->setUniformItemSizes(true);
    history->setEmptyLabel(Text::tr("As opened"));
    history->setAccessibleName(Text::tr("History"));
    QDockWidget* outlinerDock = addDock(window, "outliner", Text::tr("Outliner"), &outliner, Qt::LeftDockWidgetArea);
    auto* joints = new JointsPanel(window.workspace());
    QDockWidget* jointsDock = addDock(window, "joints", Text::tr("Joints"), joints, Qt::LeftDockWidgetArea);
    QDockWidget* historyDock = addDock(window, "history", Text::tr("History"), history, Qt::LeftDockWidgetArea);
    jointsDock->hide();
    QObject::connect(joints, &JointsPanel::neededChanged, &window,
                     [&, outlinerDock, jointsDock, historyDock](bool needed) {
                         jointsDock->setVisible(needed && !presentation.hidesPanels());
                         window.resizeDocks({outlinerDock, jointsDock, historyDock},
                                            {needed ? 220 : 440, 270, needed ? 110 : 160}, Qt::Vertical);
                     });
    window.resizeDocks({outlinerDock, historyDock}, {440, 160}, Qt::Vertical);
    window.resizeDocks({outlinerDock}, {outliner.tree().sizeHint().width()}, Qt::Horizontal);
    return outlinerDock;
}

void addRightPanels(MainWindow& window, QDockWidget* outlinerDock, Presentation& presentation) {
    QDockWidget* inspectorDock =
        addDock(window, "inspector", Text::tr("Inspector"), new Inspector(window.workspace()), Qt::RightDockWidgetArea);
    auto* explain = new ExplainPanel(window.workspace());
    QDockWidget* explainDock = addDock(window, "explain", Text::tr("Explain"), explain, Qt::RightDockWidgetArea);
    QObject::connect(explainDock, &QDockWidget::visibilityChanged, explain, &ExplainPanel::refreshIfSeen,
                     Qt::QueuedConnection);
    window.setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    QDockWidget* stepDock =
        addDock(window, "lesson-step", Text::tr("Step"), new StepPanel(window.workspace()), Qt::RightDockWidgetArea);
    // It comes and goes with the editing of a step.
    stepDock->setFeatures(QDockWidget::DockWidgetMovable);
    auto* findings = new FindingsPanel(window.workspace());
    QDockWidget* findingsDock = addDock(window, "findings", Text::tr("Findings"), findings, Qt::RightDockWidgetArea);
    shareOnePlace(window, {inspectorDock, explainDock, findingsDock, stepDock});
    findingsDock->hide();
    QObject::connect(findings, &FindingsPanel::locateRequested, &window.project(), &OpenProject::chooseAndPlay);
    QObject::connect(findings, &FindingsPanel::neededChanged, &window,
                     [&, outlinerDock, inspectorDock, findingsDock](bool needed) {
                         // Its rows need room for rates and ages.
                         if (const int wide = window.fontMetrics().horizontalAdvance(u'0') * 40;
                             needed && outlinerDock->width() < wide) {
                             window.resizeDocks({outlinerDock}, {wide}, Qt::Horizontal);
                         }
                         // A layout that was saved without it has it in a place of its own.
                         if (needed && findingsDock->isHidden() &&
                             window.dockWidgetArea(findingsDock) == window.dockWidgetArea(inspectorDock)) {
                             window.tabifyDockWidget(inspectorDock, findingsDock);
                         }
                         findingsDock->setVisible(needed && !presentation.hidesPanels());
                         (needed ? findingsDock : inspectorDock)->raise();
                     });
    stepDock->hide();
    inspectorDock->raise();
    QObject::connect(window.findChild<Inspector*>(), &Inspector::needed, inspectorDock, [inspectorDock] {
        inspectorDock->show();
        inspectorDock->raise();
    });
}

void addBottomPanels(MainWindow& window, Timeline& timeline) {
    auto* plots = new PlotsPanel(window.workspace());
    QDockWidget* plotsDock = addDock(window, "plots", Text::tr("Plots"), plots, Qt::BottomDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    plotsDock->setTitleBarWidget(new QWidget);
    plotsDock->hide();
    QObject::connect(plots, &PlotsPanel::neededChanged, plotsDock, &QWidget::setVisible);

    auto* differences = new DifferencesPanel(window.workspace());
    QDockWidget* differencesDock =
        addDock(window, "differences", Text::tr("Differences"), differences, Qt::BottomDockWidgetArea);
    differencesDock->setFeatures(QDockWidget::DockWidgetMovable);
    differencesDock->setTitleBarWidget(new QWidget);
    differencesDock->hide();
    QObject::connect(differences, &DifferencesPanel::neededChanged, &window, [&, differencesDock](bool needed) {
        differencesDock->setVisible(needed);
        window.resizeDocks({differencesDock}, {150}, Qt::Vertical);
    });
    QObject::connect(&window.project(), &OpenProject::wasOpened, &window,
                     [&window] { window.workspace().compareWith(nullptr); });

    timeline.keysMenu()->addSeparator();
    auto* curves = new CurveEditor(window.workspace(), timeline.tracks(), timeline.range(),
                                   *timeline.keysMenu()->addMenu(Text::tr("In the &Curve Editor")));
    QDockWidget* dock = addDock(window, "curves", Text::tr("Curves"), curves, Qt::BottomDockWidgetArea);
    dock->setTitleBarWidget(new QWidget);
    dock->hide();
    QObject::connect(curves, &CurveEditor::closeRequested, dock, &QWidget::hide);
}

} // namespace

void addPanels(MainWindow& window, OutlinerPanel& outliner, Presentation& presentation, Timeline& timeline) {
    addRightPanels(window, addLeftPanels(window, outliner, presentation), presentation);
    addBottomPanels(window, timeline);
}

void hideOccasionalPanels(MainWindow& window) {
    for (const char* name : {"joints", "plots", "lesson-step", "findings", "differences"}) {
        window.findChild<QDockWidget*>(name)->hide();
    }
}

} // namespace orrery
