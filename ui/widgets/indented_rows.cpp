#include "ui/widgets/indented_rows.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace orrery {

void IndentedRows::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    constexpr int levelWidth = 12;
    const int depth = index.data(depthRole).toInt();
    QStyleOptionViewItem indented = option;
    indented.rect.adjust(depth * levelWidth, 0, 0, 0);
    QStyledItemDelegate::paint(painter, indented, index);
    for (int level = 0; level < depth; ++level) {
        painter->fillRect(option.rect.left() + level * levelWidth + 9, option.rect.top(), 1, option.rect.height(),
                          withAlpha(Theme::current().faintText, 0.35));
    }
}

} // namespace orrery
