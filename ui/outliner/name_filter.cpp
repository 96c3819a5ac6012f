#include "ui/outliner/name_filter.h"

namespace orrery {

std::vector<NodeId> NameFilter::matches(const Scene& scene) const {
    std::vector<NodeId> ids;
    for (const Node* node : scene.nodesInOrder()) {
        const auto isInName = [node](const QString& word) {
            return std::get<QString>(node->values.value(nodes::name)).contains(word, Qt::CaseInsensitive);
        };
        if (node->id != worldId && (std::ranges::all_of(words, isInName) || spared.contains(node->id))) {
            ids.push_back(node->id);
        }
    }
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
        while (!rows.open.contains(id = scene.node(id).parent)) {
            rows.open.insert(id);
        }
    }
    const QSet<NodeId> shown = QSet<NodeId>(found.begin(), found.end()) + rows.open;
    for (const NodeId parent : shown) {
        for (const NodeId child : scene.children(parent)) {
            if (!shown.contains(child)) {
                rows.hidden.insert(child);
            }
        }
    }
    return rows;
}

} // namespace orrery
