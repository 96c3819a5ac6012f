#include "ui/outliner/holder_tags.h"

#include "core/explain/holder.h"
#include "core/scene/node_lookup.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace orrery {

HolderTags::HolderTags(Workspace& workspace, const SceneModel& model, QAbstractItemView& view)
    : QStyledItemDelegate(&view), workspace_(workspace), model_(model) {
    // Rows are only drawn again when the playhead passes a handover. The wait lets an edit that is under way end.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, [this, &view] {
        const int span = holderSpanAt(workspace_.compiled().rig(), workspace_.clock().moment());
        if (std::exchange(span_, span) != span) {
            view.viewport()->update();
        }
    });
    connect(&workspace.clock(), &Clock::moved, soon, qOverload<>(&QTimer::start));
    connect(&workspace.document(), &Document::changed, soon, qOverload<>(&QTimer::start));
}

void HolderTags::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const std::optional<NodeId> holder = model_.holderOf(SceneModel::idOf(index));
    if (!holder) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    const QFontMetrics& metrics = option.fontMetrics;
    const int nameWidth = std::min(sizeHint(option, index).width(), option.rect.width() * 3 / 5);
    const QString tag = metrics.elidedText(QStringLiteral("→ ") + shownName(workspace_.scene(), *holder),
                                           Qt::ElideRight, option.rect.width() - nameWidth);
    QStyleOptionViewItem name = option;
    name.rect.setWidth(option.rect.width() - metrics.horizontalAdvance(tag));
    QStyledItemDelegate::paint(painter, name, index);
    const QRect room = option.rect.adjusted(name.rect.width(), 0, 0, 0);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(room, Theme::current().selectedRow);
    }
    painter->setPen(Theme::current().frameColor(*holder));
    painter->drawText(room, Qt::AlignVCenter | Qt::TextDontClip, tag);
    painter->restore();
}

} // namespace orrery
