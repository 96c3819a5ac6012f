#include "ui/outliner/outliner.h"

#include "core/edit/node_edits.h"
#include "ui/outliner/row_selection.h"
#include "ui/outliner/row_tags.h"
#include "ui/outliner/scene_model.h"
#include "ui/theme/theme.h"
#include "ui/workspace/node_drag.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace orrery {
namespace {

/// QTreeView recurses over open rows, so the tree is never opened deeper than this for the user.
constexpr std::size_t deepestReveal = 200;
/// A new scene is opened level by level while it shows no more rows than this.
constexpr std::size_t rowsAtFirst = 100;
/// At each change of the tree, Qt goes over every row that is open or selected. After so many in one burst, the rows
/// are taken away until it is over.
constexpr int mostChangesShown = 30;
constexpr int iconColumnWidth = 24;
constexpr int leastNameWidth = 100;
/// Names give up this much more before the eyes are pushed out of sight.
constexpr int nameSqueeze = iconColumnWidth;

} // namespace

Outliner::Outliner(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), workspace_(workspace), model_(new SceneModel(workspace, this)),
      rows_(new RowSelection(*model_, workspace)) {
    setModel(model_);
    setSelectionModel(rows_);
    setItemDelegateForColumn(SceneModel::NameColumn, new RowTags(workspace, *model_, *this));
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
    header()->setSectionResizeMode(QHeaderView::Fixed);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &Outliner::fitNames);

    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        expanded_.insert(SceneModel::idOf(index));
        markSoon_.start();
    });
    filterSoon_.setSingleShot(true);
    connect(&filterSoon_, &QTimer::timeout, this, [this] {
        if (filter_.words.isEmpty()) {
            expandedBeforeSearch_ = expanded_;
        }
        applyFilter();
        verticalScrollBar()->setValue(scrollBeforeChange_);
        if (filter_.words.isEmpty()) {
            showSelection();
        }
    });
    connect(model_, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        scrollBeforeChange_ = filterSoon_.isActive() ? scrollBeforeChange_ : verticalScrollBar()->value();
    });
    markSoon_.setSingleShot(true);
    connect(&markSoon_, &QTimer::timeout, this, &Outliner::markSelectedRows);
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

void Outliner::search(const QString& text) {
    if (filter_.words.isEmpty()) {
        expandedBeforeSearch_ = expanded_;
    }
    filter_ = {text.split(u' ', Qt::SkipEmptyParts)};
    filterSoon_.stop();
    applyFilter();
    showSelection();
}

std::vector<NodeId> Outliner::matches() const {
    return filter_.matches(workspace_.scene());
}

std::vector<NodeId> Outliner::unfolded() const {
    const std::unordered_set<NodeId>& open = filter_.words.isEmpty() ? expanded_ : expandedBeforeSearch_;
    std::vector<NodeId> ids(open.begin(), open.end());
    std::ranges::sort(ids);
    return ids;
}

void Outliner::unfoldOnly(const std::vector<NodeId>& ids) {
    const std::unordered_set<NodeId> wanted(ids.begin(), ids.end());
    expandedBeforeSearch_ = {worldId};
    std::vector<NodeId> level{worldId};
    for (std::size_t depth = 0; depth < deepestReveal && !level.empty(); ++depth) {
        for (const NodeId id : std::exchange(level, {})) {
            if (wanted.contains(id)) {
                expandedBeforeSearch_.insert(id);
            }
            std::ranges::copy(workspace_.scene().children(id), std::back_inserter(level));
        }
    }
    if (filter_.words.isEmpty()) {
        collapseAll();
        applyFilter();
    }
}

void Outliner::selectFirstMatch() {
    const std::vector<NodeId> found = matches();
    if (found.empty()) {
        return;
    }
    workspace_.selection().set({found.front()});
    std::vector<NodeId> path;
    for (NodeId id = found.front(); id != worldId; id = workspace_.scene().node(id).parent) {
        path.push_back(id);
    }
    const NodeId nearest = path[path.size() - std::min(path.size(), deepestReveal)];
    scrollTo(model_->indexOf(nearest), PositionAtCenter);
    if (nearest != found.front()) {
        emit workspace_.remarked(
            tr("It is selected, but is deeper than the %1 levels that the outliner opens.").arg(deepestReveal));
    }
}

void Outliner::applyFilter() {
    const bool searches = !filter_.words.isEmpty();
    model_->setFilter(searches ? std::optional(filter_.shown(workspace_.scene())) : std::nullopt);
    // With a layout pending, opening a row only notes it.
    scheduleDelayedItemsLayout();
    if (searches) {
        openAll({worldId});
    } else {
        expanded_ = expandedBeforeSearch_;
        for (const NodeId id : expandedBeforeSearch_) {
            if (workspace_.scene().contains(id)) {
                expand(model_->indexOf(id));
            }
        }
    }
    executeDelayedItemsLayout();
    markSelectedRows();
}

void Outliner::foldBranches(const std::vector<NodeId>& roots) {
    const Rig& rig = workspace_.compiled().rig();
    const std::vector<bool> isInside = subtreeMask(rig, roots);
    scheduleDelayedItemsLayout();
    for (const NodeId id : std::vector(expanded_.begin(), expanded_.end())) {
        if (id != worldId && rig.contains(id) && isInside[rig.slot(id)]) {
            collapse(model_->indexOf(id));
        }
    }
    executeDelayedItemsLayout();
}

void Outliner::unfoldBranches(const std::vector<NodeId>& roots) {
    std::vector<NodeId> tops = roots.front() == worldId ? roots : workspace_.scene().topmost(roots);
    scheduleDelayedItemsLayout();
    std::erase_if(tops, [this](NodeId id) { return !reveal(id); });
    openAll(std::move(tops));
    executeDelayedItemsLayout();
}

void Outliner::openAll(std::vector<NodeId> level) {
    for (std::size_t depth = 0; depth < deepestReveal && !level.empty(); ++depth) {
        for (const NodeId id : std::exchange(level, {})) {
            expand(model_->indexOf(id));
            std::ranges::copy_if(model_->rowsUnder(id), std::back_inserter(level),
                                 [this](NodeId child) { return !model_->rowsUnder(child).empty(); });
        }
    }
}

void Outliner::countChange() {
    if (++changesInBurst_ == 1) {
        QMetaObject::invokeMethod(this, [this] { changesInBurst_ = 0; }, Qt::QueuedConnection);
    } else if (changesInBurst_ == mostChangesShown && filter_.words.isEmpty()) {
        model_->setFilter(std::vector<const Node*>());
        filterSoon_.start();
    }
}

void Outliner::afterChange(const Change& change) {
    const Scene& scene = workspace_.scene();
    if (change.isStructural()) {
        countChange();
    }
    if (!filter_.words.isEmpty() && (change.isStructural() || change.isCosmetic)) {
        if (change.kind == Change::Kind::Insert) {
            std::ranges::copy(scene.siblings(change.place, change.count),
                              std::inserter(filter_.spared, filter_.spared.end()));
        }
        scrollBeforeChange_ = change.isStructural() ? scrollBeforeChange_ : verticalScrollBar()->value();
        filterSoon_.start();
    }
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
        markSoon_.start();
    } else if (!change.nodes.empty()) {
        viewport()->update();
    }
}

void Outliner::expandNewScene() {
    model_->setFilter(std::nullopt);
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
    if (!model_->indexOf(id).isValid()) {
        return false;
    }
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
    if (rows_->isLeading()) {
        return;
    }
    if (const NodeId current = workspace_.selection().current(); current != worldId && reveal(current)) {
        rows_->setCurrentIndex(model_->indexOf(current), QItemSelectionModel::NoUpdate);
    }
    markSelectedRows();
}

void Outliner::markSelectedRows() {
    std::vector<NodeId> open{worldId};
    for (std::size_t next = 0; next < open.size(); ++next) {
        std::ranges::copy_if(model_->rowsUnder(open[next]), std::back_inserter(open),
                             [this](NodeId id) { return expanded_.contains(id); });
    }
    rows_->follow(open);
}

void Outliner::updateGeometries() {
    fitNames();
    QTreeView::updateGeometries();
}

/// The names fill the width. Deep rows first narrow the indentation, and then make the tree scroll sideways.
void Outliner::fitNames() {
    int depth = 1;
    for (int y = 1; y < viewport()->height(); y += fontMetrics().height()) {
        const QModelIndex row = indexAt({0, y}).siblingAtColumn(SceneModel::NameColumn);
        depth = std::max(depth, row.isValid() ? (visualRect(row).left() + horizontalOffset()) / indentation() : 0);
    }
    const int room = viewport()->width() - 2 * iconColumnWidth;
    if (const int fitting = std::clamp((room - leastNameWidth) / depth, 8, 14); fitting != indentation()) {
        setIndentation(fitting);
    }
    const int wanted = depth * indentation() + leastNameWidth;
    setColumnWidth(SceneModel::NameColumn, wanted > room + nameSqueeze ? wanted : room);
}

void Outliner::scrollTo(const QModelIndex& index, ScrollHint hint) {
    QTreeView::scrollTo(index, hint);
    updateGeometries();
    const int left = visualRect(index.siblingAtColumn(SceneModel::NameColumn)).left() + horizontalOffset();
    horizontalScrollBar()->setValue(left + leastNameWidth - viewport()->width());
}

/// Before a row goes, Qt makes the next one current, which may be thousands of open rows further down.
void Outliner::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    const bool scrolls = hasAutoScroll();
    setAutoScroll(scrolls && !model_->isChanging());
    QTreeView::currentChanged(current, previous);
    setAutoScroll(scrolls);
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
    if (clickEye(*event)) {
        return;
    }
    const NodeId id = SceneModel::idOf(indexAt(event->position().toPoint()));
    const bool wasOpen = expanded_.contains(id);
    QTreeView::mousePressEvent(event);
    const bool hitArrow = expanded_.contains(id) != wasOpen;
    if (hitArrow && event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier)) {
        wasOpen ? foldBranches({id}) : unfoldBranches({id});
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

void Outliner::dropEvent(QDropEvent* event) {
    const bool keepsValues = event->modifiers().testFlag(Qt::ShiftModifier);
    model_->setKeptOnDrop(keepsValues ? Reparenter::Keep::LocalValues : Reparenter::Keep::Place);
    QTreeView::dropEvent(event);
}

void Outliner::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (!filter_.words.isEmpty() && !indexBelow(model_->indexOf(worldId)).isValid()) {
        QPainter painter(viewport());
        painter.setPen(Theme::current().faintText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No name matches."));
    }
}

} // namespace orrery
