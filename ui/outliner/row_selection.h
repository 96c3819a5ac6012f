#pragma once

#include "ui/outliner/scene_model.h"

#include <QItemSelectionModel>

namespace orrery {

/// The outliner's selected rows, in step with the workspace's selection. It holds only rows that are on show, since
/// Qt takes quadratic time over a selection of many ranges.
class RowSelection : public QItemSelectionModel {
    Q_OBJECT

public:
    RowSelection(SceneModel& model, Workspace& workspace);

    using QItemSelectionModel::select;
    void select(const QItemSelection& rows, SelectionFlags command) override;

    /// The model's rows are new, but the workspace's selection stands.
    void reset() override {
        QItemSelectionModel::select(QItemSelection(), Clear);
        QItemSelectionModel::reset();
    }

    /// Takes over the workspace's selection, among the children of these nodes.
    void follow(const std::vector<NodeId>& openNodes);
    /// The user is changing the rows, and the workspace is being told.
    bool isLeading() const { return leading_; }

private:
    std::vector<NodeId> selectedIds() const;

    SceneModel& model_;
    Workspace& workspace_;
    bool leading_ = false;
};

} // namespace orrery
