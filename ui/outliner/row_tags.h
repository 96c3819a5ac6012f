#pragma once

#include "ui/outliner/scene_model.h"

#include <QStyledItemDelegate>

namespace orrery {

/// Draws the names of the outliner. After that of a node that has been handed over, it says what carries it now, and
/// after that of a recorded one, how its samples come.
class RowTags : public QStyledItemDelegate {
public:
    RowTags(Workspace& workspace, const SceneModel& model, QAbstractItemView& view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    Workspace& workspace_;
    const SceneModel& model_;
    int span_ = 0;
};

} // namespace orrery
