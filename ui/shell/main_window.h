#pragma once

#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace orrery {

class OpenProject;
class OutlinerPanel;
class PaneGrid;
class Presentation;
class ProjectMemory;
class Timeline;

/// Puts the panels together round one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    OpenProject& project() { return *project_; }
    PaneGrid& panes() { return *panes_; }

    /// Shows any unsaved work that was left by an editor that did not close.
    void offerRecovery();
    void offerRecentProjects();
    /// The program is about to end with no chance to ask. Unsaved work goes to the recovery copy.
    void keepWork();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus(Timeline& timeline, QMenu* lessonMenu);
    void addHints();
    void focusNextPanel();
    void addNodeMenu();
    void showRefusal(const QString& reason);
    void showTitle();
    void keepSettings();

    Workspace workspace_;
    PaneGrid* panes_;
    OutlinerPanel* outliner_;
    OpenProject* project_ = nullptr;
    ProjectMemory* memory_ = nullptr;
    Presentation* presentation_;
    QByteArray firstLayout_;
};

} // namespace orrery
