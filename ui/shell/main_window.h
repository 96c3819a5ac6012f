#pragma once

#include "ui/workspace/workspace.h"

#include <QMainWindow>

namespace orrery {

class OpenProject;
class Outliner;
class PaneGrid;

/// Puts the panels together round one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    OpenProject& project() { return *project_; }
    PaneGrid& panes() { return *panes_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    void addMenus(QMenu* playMenu);
    void addTools();
    void addNodeMenu();
    /// The menus' actions with these object names. An empty name gives a separator.
    void addActionsTo(QWidget& target, const QStringList& names);
    void showRefusal(const QString& reason);
    void showTitle();

    Workspace workspace_;
    PaneGrid* panes_;
    Outliner* outliner_;
    OpenProject* project_ = nullptr;
    QByteArray firstLayout_;
};

} // namespace orrery
