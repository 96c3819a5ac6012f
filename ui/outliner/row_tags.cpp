#include "ui/outliner/row_tags.h"

#include "core/explain/holder.h"
#include "core/scene/node_lookup.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace orrery {

RowTags::RowTags(Workspace& workspace, const SceneModel& model, QAbstractItemView& view)
    : QStyledItemDelegate(&view), workspace_(workspace), model_(model) {
    // Rows are only drawn again when the playhead passes a handover, or as often as an age can be read. The wait lets
    // an edit that is under way end.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, [this, &view] {
        const int span = holderSpanAt(workspace_.compiled().rig(), workspace_.clock().moment());
        if (std::exchange(span_, span) != span || workspace_.scene().replay()) {
            view.viewport()->update();
        }
    });
    connect(&workspace.clock(), &Clock::moved, soon, [this, soon] {
        if (!soon->isActive()) {
            soon->start(workspace_.scene().replay() && workspace_.clock().isPlaying() ? 250 : 0);
        }
    });
    connect(&workspace.document(), &Document::changed, soon, [soon] { soon->start(0); });
}

void RowTags::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const std::optional<NodeId> holder = model_.holderOf(SceneModel::idOf(index));
    const SceneModel::Stream stream = model_.streamOf(SceneModel::idOf(index));
    if (!holder && stream.words.isEmpty()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QFont font = option.font;
    font.setPointSizeF(font.pointSizeF() * (holder ? 1 : 0.85));
    const QFontMetrics metrics(font);
    const int nameWidth = std::min(sizeHint(option, index).width(), option.rect.width() * 3 / 5);
    const QString tag = metrics.elidedText(holder ? QStringLiteral("→ ") + shownName(workspace_.scene(), *holder) +
                                                        (stream.words.isEmpty() ? "" : "  " + stream.words)
                                                  : stream.words,
                                           Qt::ElideRight, option.rect.width() - nameWidth);
    QStyleOptionViewItem name = option;
    name.rect.setWidth(option.rect.width() - metrics.horizontalAdvance(tag));
    QStyledItemDelegate::paint(painter, name, index);
    const QRect room = option.rect.adjusted(name.rect.width(), 0, 0, 0);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(room, Theme::current().selectedRow);
    }
    const Theme& theme = Theme::current();
    painter->setFont(font);
    painter->setPen(holder ? theme.frameColor(*holder) : stream.isSilent ? theme.warning : theme.faintText);
    painter->drawText(room, Qt::AlignVCenter | Qt::TextDontClip, tag);
    painter->restore();
}

} // namespace orrery
