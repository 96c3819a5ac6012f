#pragma once

#include <QStyledItemDelegate>

namespace orrery {

/// Draws a flat list as a tree, with a line for each level above a row. A real tree view would recurse over the depth.
class IndentedRows : public QStyledItemDelegate {
public:
    static constexpr int depthRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace orrery
