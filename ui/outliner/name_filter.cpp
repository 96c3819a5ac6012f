#include "ui/outliner/name_filter.h"

namespace orrery {

std::vector<NodeId> NameFilter::matches(const Scene& scene) const {
    std::vector<NodeId> ids = scene.subtree(worldId);
    std::erase_if(ids, [&](NodeId id) {
        const QString name = scene.name(id);
        const auto isInName = [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
        return id == worldId || !(spared.contains(id) || std::ranges::all_of(words, isInName));
    });
    return ids;
}

NameFilter::Rows NameFilter::rows(const Scene& scene) const {
    Rows rows;
    if (words.isEmpty()) {
        return rows;
    }
    const std::vector<NodeId> found = matches(scene);
    rows.open.insert(worldId);
    for (NodeId id : found) {
        while (rows.open.insert(id = scene.node(id).parent).second) {
        }
    }
    const std::unordered_set<NodeId> matching(found.begin(), found.end());
    for (const auto* shown : {&std::as_const(rows.open), &matching}) {
        for (const NodeId parent : *shown) {
            std::ranges::copy_if(scene.children(parent), std::inserter(rows.hidden, rows.hidden.end()),
                                 [&](NodeId id) { return !matching.contains(id) && !rows.open.contains(id); });
        }
    }
    return rows;
}

} // namespace orrery
