#include "ui/outliner/row_selection.h"

#include <QScopedValueRollback>

#include <unordered_set>

namespace orrery {
namespace {

std::vector<NodeId> without(std::vector<NodeId> ids, const std::vector<NodeId>& unwanted) {
    const std::unordered_set<NodeId> gone(unwanted.begin(), unwanted.end());
    std::erase_if(ids, [&](NodeId id) { return gone.contains(id); });
    return ids;
}

} // namespace

RowSelection::RowSelection(SceneModel& model, Workspace& workspace)
    : QItemSelectionModel(&model, &model), model_(model), workspace_(workspace) {}

std::vector<NodeId> RowSelection::selectedIds() const {
    std::vector<NodeId> ids;
    for (const QItemSelectionRange& range : selection()) {

        if (range.parent().isValid() && range.left() == SceneModel::NameColumn) {
            std::ranges::copy(
                std::span(model_.rowsUnder(SceneModel::idOf(range.parent()))).subspan(range.top(), range.height()),
                std::back_inserter(ids));
        }
    }
    return ids;
}

void RowSelection::select(const QItemSelection& rows, SelectionFlags command) {
    const QScopedValueRollback guard(leading_, true);
    const std::vector<NodeId> before = command.testFlag(Clear) ? workspace_.selection().ids() : selectedIds();
    QItemSelectionModel::select(rows, command);
    const std::vector<NodeId> after = selectedIds();
    workspace_.selection().change(without(before, after), without(after, before));
}

void RowSelection::follow(const std::vector<NodeId>& openNodes) {
    const auto isSelected = [this](NodeId id) { return workspace_.selection().contains(id); };
    QItemSelection rows;
    for (const NodeId parent : openNodes) {
        const std::vector<NodeId>& children = model_.rowsUnder(parent);
        for (auto first = std::ranges::find_if(children, isSelected); first != children.end();) {
            const auto end = std::find_if_not(first, children.end(), isSelected);
            rows.select(model_.indexOf(*first), model_.indexOf(*(end - 1), SceneModel::VisibleColumn));
            first = std::find_if(end, children.end(), isSelected);
        }
    }
    QItemSelectionModel::select(QItemSelection(), Clear);
    QItemSelectionModel::select(rows, Select);
}

} // namespace orrery
