#include "ui/outliner/name_filter.h"

#include <algorithm>
#include <ranges>

namespace orrery {

bool NameFilter::takes(const Node& node) const {
    const auto isInName = [&](const QString& word) {
        return std::get<QString>(node.values.value(nodes::name)).contains(word, Qt::CaseInsensitive);
    };
    return node.id != worldId && (std::ranges::all_of(words, isInName) || spared.contains(node.id));
}

std::vector<NodeId> NameFilter::matches(const Scene& scene) const {
    std::vector<NodeId> ids;
    for (const Node* node : scene.nodesInOrder()) {
        if (takes(*node)) {
            ids.push_back(node->id);
        }
    }
    return ids;
}

std::vector<const Node*> NameFilter::shown(const Scene& scene) const {
    std::vector<const Node*> found;
    // The ancestors of the present node that have led to no match yet.
    std::vector<const Node*> waiting;
    for (const Node* node : scene.nodesInOrder() | std::views::drop(1)) {
        while (!waiting.empty() && waiting.back()->id != node->parent) {
            waiting.pop_back();
        }
        waiting.push_back(node);
        if (takes(*node)) {
            found.insert(found.end(), waiting.begin(), waiting.end());
            waiting.clear();
        }
    }
    return found;
}

} // namespace orrery
