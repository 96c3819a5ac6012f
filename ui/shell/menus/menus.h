#pragma once

#include "ui/workspace/workspace.h"

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;

/// Each function fills one menu of the window. Every action of the editor is in one of them.
namespace orrery {

class Banner;
class ExplainPanel;
class FindingsPanel;
class OpenProject;
class Outliner;
class OutlinerPanel;
class PaneGrid;
class Presentation;
class ProjectView;

void fillFileMenu(QMenu& menu, Workspace& workspace, OpenProject& project, Banner& banner, void (*openWindow)());
void fillEditMenu(QMenu& menu, Workspace& workspace, OutlinerPanel& outliner);
/// `openWindow` shows a file in another window, and selects this node if it is there.
void fillLinkedMenu(QMenu& menu, Workspace& workspace, OpenProject& project, QWidget& window,
                    void (*openWindow)(const QString& path, NodeId id));
void fillArrangeMenu(QMenu& menu, Workspace& workspace, QWidget& window);
void fillToolsMenu(QMenu& menu, Workspace& workspace, PaneGrid& panes);
void fillAddMenu(QMenu& menu, Workspace& workspace);
/// Also fills the panes' own menu with the same actions.
void fillViewMenu(QMenu& menu, Workspace& workspace, PaneGrid& panes);
void fillExplainMenu(QMenu& menu, Workspace& workspace, ExplainPanel& panel, FindingsPanel& findings);
void fillLessonMenu(QMenu& menu, Workspace& workspace, ProjectView& view, Presentation& presentation);
void fillHelpMenu(QMenu& menu, QMainWindow& window);

/// Parts of those menus.
void fillBranchMenu(QMenu& menu, Workspace& workspace, Outliner& outliner);
void addPoseCommands(QMenu& menu, Workspace& workspace);
void pastePose(Workspace& workspace, QWidget& window);
void addRobotParts(QMenu& menu, Workspace& workspace);
void fillPointsMenu(QMenu& menu, Workspace& workspace);
QAction* addCurveEditorToggle(QMenu& menu, QDockWidget& dock);
void addAlignMenus(QMenu& menu, Workspace& workspace);
void addBakeCommand(QMenu& menu, Workspace& workspace, QWidget& window, Banner& banner);
void fillTypingMenu(QMenu& menu, Workspace& workspace, PaneGrid& panes);

/// Keeps the actions disabled while nothing is selected.
void needSelection(Workspace& workspace, const QList<QAction*>& actions);

} // namespace orrery
