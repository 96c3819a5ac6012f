#include "ui/outliner/scene_model.h"

#include "core/animators/handover.h"
#include "core/edit/node_edits.h"
#include "core/eval/recorded_data.h"
#include "core/explain/holder.h"
#include "core/scene/instance.h"
#include "core/scene/node_lookup.h"
#include "core/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"
#include "ui/workspace/node_drag.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace orrery {
namespace {

/// Qt hashes an index by adding up its numbers, so ids that count up would pile into one run of buckets and make a
/// large selection take minutes. Multiplying by `scatter` spreads them, and multiplying by `gather` undoes that.
constexpr quintptr scatter = 0x9E3779B97F4A7C15;
constexpr quintptr gather = 0xF1DE83E19937733D;
static_assert(scatter * gather == 1);

QVariant statusData(const Node& node, int role) {
    const bool locked = node.values[nodes::locked];
    if (!locked &&
        std::ranges::none_of(node.animators, [](const Record& animator) { return animator[animators::enabled]; })) {
        return {};
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return locked ? SceneModel::tr("Locked") : SceneModel::tr("Animated");
    }
    return role == Qt::DecorationRole ? icon(locked ? "lock" : "bob") : QVariant();
}

QVariant visibleData(const Node& node, int role) {
    const bool visible = node.values[nodes::visible];
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) {
        return visible ? SceneModel::tr("Shown: click to hide") : SceneModel::tr("Hidden: click to show");
    }
    return role == Qt::DecorationRole ? icon(visible ? "shown" : "hidden") : QVariant();
}

} // namespace

SceneModel::SceneModel(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), workspace_(workspace) {
    connect(&workspace.document(), &Document::aboutToChange, this, &SceneModel::beginChange);
    connect(&workspace.document(), &Document::changed, this, &SceneModel::endChange);
}

NodeId SceneModel::idOf(const QModelIndex& index) {
    return static_cast<NodeId>(index.internalId() * gather);
}

QModelIndex SceneModel::indexOf(NodeId id, int column) const {
    const int row = filter_ ? filter_->rows.find(id) : scene().place(id).row;
    return row < 0 ? QModelIndex() : createIndex(row, column, scatter * id);
}

const std::vector<NodeId>& SceneModel::rowsUnder(NodeId parent) const {
    static const std::vector<NodeId> none;
    if (!filter_) {
        return scene().children(parent);
    }
    const auto found = filter_->children.find(parent);
    return found == filter_->children.end() ? none : found->second;
}

void SceneModel::setFilter(const std::optional<std::vector<const Node*>>& shown) {
    std::optional<Filter> filter;
    if (shown) {
        filter.emplace(scene().size());
        for (const Node* node : *shown) {
            std::vector<NodeId>& siblings = filter->children[node->parent];
            filter->rows.set(node->id, static_cast<int>(siblings.size()));
            siblings.push_back(node->id);
        }
    }
    if (filter.has_value() != filter_.has_value() || (filter && filter->children != filter_->children)) {
        beginResetModel();
        filter_ = std::move(filter);
        endResetModel();
    }
}

QModelIndex SceneModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column, scatter * (parent.isValid() ? rowsUnder(idOf(parent))[row] : worldId));
}

QModelIndex SceneModel::parent(const QModelIndex& child) const {
    // A view may still ask about a row while it is being told of its removal.
    const bool hasParent = idOf(child) != worldId && scene().contains(idOf(child));
    return hasParent ? indexOf(scene().node(idOf(child)).parent) : QModelIndex();
}

int SceneModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return 1;
    }
    return parent.column() == NameColumn ? static_cast<int>(rowsUnder(idOf(parent)).size()) : 0;
}

int SceneModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

QVariant SceneModel::data(const QModelIndex& index, int role) const {
    const NodeId id = idOf(index);
    if (!index.isValid() || (id == worldId && index.column() != NameColumn)) {
        return {};
    }
    if (index.column() == NameColumn) {
        return nameData(id, role);
    }
    if (index.column() == VisibleColumn) {
        return visibleData(scene().node(id), role);
    }
    const bool tellsOfHolder = role == Qt::ToolTipRole || role == Qt::AccessibleTextRole ||
                               (role == Qt::DecorationRole && !scene().node(id).values[nodes::locked]);
    if (const std::optional<NodeId> holder = tellsOfHolder ? holderOf(id) : std::nullopt) {
        const QString words = tr("Rides with \"%1\" at this frame").arg(shownName(scene(), *holder));
        return role == Qt::DecorationRole ? QVariant(icon("handover"))
               : role == Qt::ToolTipRole  ? plainToolTip(words)
                                          : words;
    }
    return statusData(scene().node(id), role);
}

std::optional<NodeId> SceneModel::holderOf(NodeId id) const {
    // Asking for the evaluator would compile the scene.
    return handover::indexIn(scene().node(id)) || scene().replay()

               ? holderAt(workspace_.compiled().evaluator(), id, workspace_.clock().moment())
               : std::nullopt;
}

SceneModel::Stream SceneModel::streamOf(NodeId id) const {
    const double seconds = workspace_.clock().moment().seconds;
    if (!scene().replay()) {
        return {};
    }
    const Rig& rig = workspace_.compiled().rig();
    const std::vector<const RecordedTrack*> tracks = recordedTracksOf(rig, rig.slot(id));
    return tracks.empty() ? Stream()
                          : Stream{rateAndAge(*tracks.front(), seconds), tracks.front()->isSilentAt(seconds)};
}

QVariant SceneModel::nameData(NodeId id, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return shownName(scene(), id, 200);
    case Qt::EditRole:
        return scene().name(id);
    case Qt::ToolTipRole:
        return id == worldId ? tr("The scene's settings")
                             : plainToolTip((oneLine(scene().name(id), 500) + QStringLiteral("  #%1\n").arg(id) +
                                             streamOf(id).words)
                                                .trimmed());
    case Qt::AccessibleDescriptionRole:
        return streamOf(id).words;
    case Qt::DecorationRole:
        return nodeIcon(scene(), id);
    case Qt::FontRole: {
        QFont slanted;
        slanted.setItalic(true);
        return instance::isMember(scene().node(id)) ? slanted : QVariant();
    }
    case Qt::ForegroundRole:
        return scene().node(id).values[nodes::visible] && !streamOf(id).isSilent
                   ? QVariant()
                   : withAlpha(Theme::current().faintText, 0.75);
    default:
        return {};
    }
}

bool SceneModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    renameNode(workspace_.document(), idOf(index), value.toString());
    return true;
}

Qt::ItemFlags SceneModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return Qt::ItemIsDropEnabled;
    }
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled | Qt::ItemIsDragEnabled;
    return flags.setFlag(Qt::ItemIsEditable, idOf(index) != worldId && index.column() == NameColumn);
}

QStringList SceneModel::mimeTypes() const {
    return {NodeDrag::mimeType()};
}

QMimeData* SceneModel::mimeData(const QModelIndexList& indexes) const {
    std::vector<NodeId> ids;
    for (const QModelIndex& index : indexes) {
        if (index.column() == NameColumn) {
            ids.push_back(idOf(index));
        }
    }
    // The world can be dragged onto a pane, but only alone.
    if (ids.size() > 1) {
        std::erase(ids, worldId);
    }
    return new NodeDrag(scene(), std::move(ids));
}

Qt::DropActions SceneModel::supportedDropActions() const {
    return Qt::MoveAction;
}

bool SceneModel::canDropMimeData(const QMimeData* data, Qt::DropAction, int, int, const QModelIndex& parent) const {
    const std::vector<NodeId> ids = NodeDrag::idsIn(data, scene());
    return !ids.empty() && ids.front() != worldId && workspace_.document().canMove(ids, idOf(parent));
}

bool SceneModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                              const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent)) {
        return false;
    }
    const std::vector<NodeId> ids = NodeDrag::idsIn(data, scene());
    const Place place = row < 0 || row >= rowCount(parent) || !parent.isValid()
                            ? scene().endOf(idOf(parent))
                            : scene().place(rowsUnder(idOf(parent))[row]);
    workspace_.report(workspace_.reparenter().move(ids, place, keptOnDrop_));
    return true;
}

void SceneModel::beginChange(const Change& change) {
    const QScopedValueRollback changing(isChanging_, true);
    const auto [parent, first] = change.place;
    const int last = first + change.count - 1;
    if (change.kind == Change::Kind::Reset || filter_) {
        beginResetModel();
    } else if (change.kind == Change::Kind::Insert) {
        beginInsertRows(indexOf(parent), first, last);
    } else if (change.kind == Change::Kind::Remove) {
        beginRemoveRows(indexOf(parent), first, last);
    } else {
        // Qt counts the destination row with the moved rows still in place.
        const bool movesDown = change.destination.parent == parent && change.destination.row > first;
        beginMoveRows(indexOf(parent), first, last, indexOf(change.destination.parent),
                      change.destination.row + (movesDown ? change.count : 0));
    }
}

void SceneModel::endChange(const Change& change) {
    if (filter_ && change.isStructural()) {
        filter_.emplace(0);
        return endResetModel();
    }
    switch (change.kind) {
    case Change::Kind::Reset:
        return endResetModel();
    case Change::Kind::Insert:
        return endInsertRows();
    case Change::Kind::Remove:
        return endRemoveRows();
    case Change::Kind::Move:
        return endMoveRows();
    default:
        // A signal for each of thousands would be slow, and the outliner redraws all its rows anyway.
        for (const NodeId id : change.nodes | std::views::take(10)) {
            if (const QModelIndex index = indexOf(id); index.isValid()) {
                emit dataChanged(index, indexOf(id, VisibleColumn));
            }
        }
    }
}

} // namespace orrery
