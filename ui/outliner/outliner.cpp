#include "ui/outliner/outliner.h"

#include "core/edit/node_edits.h"
#include "ui/outliner/scene_model.h"
#include "ui/workspace/node_drag.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace orrery {
namespace {

/// QTreeView recurses over open rows, so the tree is never opened deeper than this for the user.
constexpr std::size_t deepestReveal = 200;
/// A new scene is opened level by level while it shows no more rows than this.
constexpr std::size_t rowsAtFirst = 100;
constexpr int iconColumnWidth = 24;

} // namespace

Outliner::Outliner(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), workspace_(workspace), model_(new SceneModel(workspace, this)) {
    setModel(model_);
    setAccessibleName(tr("Scene tree"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({16, 16});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setAutoExpandDelay(700);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(iconColumnWidth);
    header()->setDefaultSectionSize(iconColumnWidth);
    header()->setSectionResizeMode(SceneModel::NameColumn, QHeaderView::Stretch);

    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(SceneModel::idOf(index)); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        expanded_.erase(SceneModel::idOf(index));
        // The world has no arrow to open it with again.
        expand(model_->indexOf(worldId));
    });
    connect(&workspace.selection(), &Selection::changed, this, &Outliner::showSelection);
    connect(&workspace.document(), &Document::changed, this, &Outliner::afterChange);
    expandNewScene();
}

void Outliner::renameCurrent() {
    const NodeId id = workspace_.selection().current();
    if (id != worldId && reveal(id)) {
        setFocus();
        edit(model_->indexOf(id));
    }
}

void Outliner::afterChange(const Change& change) {
    const Scene& scene = workspace_.scene();
    if (change.kind == Change::Kind::Reset) {
        expandNewScene();
    } else if (change.kind == Change::Kind::Insert) {
        for (const NodeId root : scene.siblings(change.place, change.count)) {
            for (const NodeId id : scene.subtree(root)) {
                if (expanded_.contains(id)) {
                    expand(model_->indexOf(id));
                }
            }
        }
    } else if (change.kind == Change::Kind::Move) {
        reveal(scene.siblings(change.destination, 1).front());
    }
}

void Outliner::expandNewScene() {
    expanded_.clear();
    expand(model_->indexOf(worldId));
    std::size_t rows = 0;
    for (std::vector<NodeId> level{worldId}; !level.empty();) {
        std::vector<NodeId> below;
        for (const NodeId id : level) {
            std::ranges::copy(workspace_.scene().children(id), std::back_inserter(below));
        }
        if ((rows += below.size()) > rowsAtFirst) {
            break;
        }
        for (const NodeId id : std::exchange(level, below)) {
            expand(model_->indexOf(id));
        }
    }
}

bool Outliner::reveal(NodeId id) {
    std::vector<NodeId> ancestors;
    while (id != worldId && ancestors.size() < deepestReveal) {
        id = ancestors.emplace_back(workspace_.scene().node(id).parent);
    }
    if (id == worldId) {
        std::ranges::for_each(ancestors, [this](NodeId ancestor) { expand(model_->indexOf(ancestor)); });
    }
    return id == worldId;
}

void Outliner::showSelection() {
    if (following_) {
        return;
    }
    const QScopedValueRollback guard(following_, true);
    const Scene& scene = workspace_.scene();
    const Selection& selection = workspace_.selection();
    // Neighbouring rows go in as one range, which keeps a large selection quick.
    QItemSelection rows;
    for (const NodeId id : selection.ids()) {
        const auto [parent, row] = scene.place(id);
        const std::vector<NodeId>& siblings = scene.children(parent);
        if (row == 0 || !selection.contains(siblings[row - 1])) {
            const auto end = std::find_if(siblings.begin() + row, siblings.end(),
                                          [&](NodeId next) { return !selection.contains(next); });
            rows.select(model_->indexOf(id), model_->indexOf(*(end - 1), SceneModel::VisibleColumn));
        }
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty() && reveal(selection.current())) {
        selectionModel()->setCurrentIndex(model_->indexOf(selection.current()), QItemSelectionModel::NoUpdate);
    }
}

void Outliner::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (following_) {
        return;
    }
    const auto idsOf = [](const QItemSelection& rows) {
        std::vector<NodeId> ids;
        for (const QModelIndex& index : rows.indexes()) {
            if (index.column() == SceneModel::NameColumn) {
                ids.push_back(SceneModel::idOf(index));
            }
        }
        return ids;
    };
    const QScopedValueRollback guard(following_, true);
    workspace_.selection().change(idsOf(deselected), idsOf(selected));
}

bool Outliner::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Home) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

void Outliner::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Asterisk && currentIndex().isValid()) {
        expandRecursively(currentIndex().siblingAtColumn(SceneModel::NameColumn), deepestReveal);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

bool Outliner::clickEye(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.position().toPoint());
    const NodeId id = SceneModel::idOf(index);
    if (event.button() != Qt::LeftButton || index.column() != SceneModel::VisibleColumn || id == worldId) {
        return false;
    }
    orrery::setVisible(workspace_.document(), {id}, !workspace_.scene().node(id).values[nodes::visible]);
    return true;
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (!clickEye(*event)) {
        QTreeView::mousePressEvent(event);
    }
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!clickEye(*event)) {
        QTreeView::mouseDoubleClickEvent(event);
    }
}

void Outliner::contextMenuEvent(QContextMenuEvent* event) {
    emit workspace_.nodeMenuRequested(event->globalPos());
}

void Outliner::dragMoveEvent(QDragMoveEvent* event) {
    QTreeView::dragMoveEvent(event);
    const std::vector<NodeId> ids = NodeDrag::idsIn(event->mimeData(), workspace_.scene());
    const NodeId target = SceneModel::idOf(indexAt(event->position().toPoint()));
    // Every drag starts over its own row, which is no reason to complain.
    if (!event->isAccepted() && std::ranges::find(ids, target) == ids.end()) {
        workspace_.report(workspace_.document().canMove(ids, target));
    }
}

} // namespace orrery
