#pragma once

#include "core/scene/node.h"

#include <QHash>

namespace orrery {

/// Finds a node's place in a list by its id. Ids mostly count up from 1, and those need no hashing.
class IdIndex {
public:
    static constexpr int none = -1;

    explicit IdIndex(std::size_t count) : low_(2 * count + 1024, none) {}

    void set(NodeId id, int index) { (isLow(id) ? low_[id] : high_[id]) = index; }
    int find(NodeId id) const { return isLow(id) ? low_[id] : high_.value(id, none); }

private:
    bool isLow(NodeId id) const { return static_cast<std::size_t>(id) < low_.size(); }

    std::vector<int> low_;
    QHash<NodeId, int> high_;
};

} // namespace orrery
