#pragma once

#include "ui/outliner/name_filter.h"
#include "ui/workspace/workspace.h"

#include <QTimer>
#include <QTreeView>

#include <unordered_set>

namespace orrery {

class RowSelection;
class SceneModel;

/// The scene's tree, with its selection kept in step with the workspace's.
class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Workspace& workspace, QWidget* parent = nullptr);

    SceneModel& sceneModel() const { return *model_; }
    void renameCurrent();
    /// These close or open the rows of the nodes and of all their descendants.
    void foldBranches(const std::vector<NodeId>& roots);
    void unfoldBranches(const std::vector<NodeId>& roots);

    /// Shows only the nodes whose names have every word of the text, with their ancestors. An empty text shows all.
    void search(const QString& text);
    /// In tree order. With no search, it is every node.
    std::vector<NodeId> matches() const;

    /// The nodes whose rows are open when there is no search, by rising id.
    std::vector<NodeId> unfolded() const;
    void unfoldOnly(const std::vector<NodeId>& ids);
    /// Selects the first of them and scrolls to it, even if it was selected already.
    void selectFirstMatch();

    QSize sizeHint() const override { return {236, 400}; }

    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool clickEye(const QMouseEvent& event);
    void showSelection();
    void markSelectedRows();
    void countChange();
    void afterChange(const Change& change);
    void expandNewScene();
    bool reveal(NodeId id);
    void applyFilter();
    void openAll(std::vector<NodeId> level);
    void fitNames();

    Workspace& workspace_;
    SceneModel* model_;
    RowSelection* rows_;
    /// By id, so that a node that is deleted and brought back is open as it was.
    std::unordered_set<NodeId> expanded_;
    /// Rows come on show in bursts, after which those of selected nodes are marked.
    QTimer markSoon_;
    /// Changes of the tree since the event loop last had a turn.
    int changesInBurst_ = 0;

    NameFilter filter_;
    QTimer filterSoon_;
    int scrollBeforeChange_ = 0;
    std::unordered_set<NodeId> expandedBeforeSearch_;
};

} // namespace orrery
