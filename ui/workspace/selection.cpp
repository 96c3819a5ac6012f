#include "ui/workspace/selection.h"

namespace orrery {

void Selection::set(const std::vector<NodeId>& ids) {
    QSet<NodeId> members;
    members.reserve(std::ssize(ids));
    std::vector<NodeId> distinct;
    for (const NodeId id : ids) {
        if (id != worldId && !members.contains(id)) {
            members.insert(id);
            distinct.push_back(id);
        }
    }
    if (distinct != ids_) {
        ids_ = std::move(distinct);
        members_ = std::move(members);
        point_.reset();
        emit changed();
    }
}

void Selection::choosePoint(std::optional<int> index) {
    if (std::exchange(point_, index) != index) {
        emit pointChanged();
    }
}

void Selection::change(const std::vector<NodeId>& removed, const std::vector<NodeId>& added) {
    const QSet<NodeId> gone(removed.begin(), removed.end());
    std::vector<NodeId> ids = ids_;
    std::erase_if(ids, [&](NodeId id) { return gone.contains(id); });
    ids.insert(ids.end(), added.begin(), added.end());
    set(ids);
}

std::vector<NodeId> Selection::take() {
    std::vector<NodeId> taken = ids_;
    set({});
    return taken;
}

void Selection::toggle(NodeId id) {
    change({id}, contains(id) ? std::vector<NodeId>() : std::vector{id});
}

} // namespace orrery
