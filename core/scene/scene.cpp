#include "core/scene/scene.h"

#include "core/scene/instance.h"
#include "core/scene/links.h"
#include "core/text/text.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace orrery {

namespace {

/// Visits entries in tree order, and goes below those for which `visit` returns true.
template <class Entries, class Visit>
void walk(const Entries& entries, NodeId root, Visit visit) {
    for (std::vector<NodeId> pending{root}; !pending.empty();) {
        const auto& entry = entries.at(pending.back());
        pending.pop_back();
        if (visit(entry.node)) {
            pending.insert(pending.end(), entry.children.rbegin(), entry.children.rend());
        }
    }
}

} // namespace

Scene::Scene() {
    entries_.emplace(worldId, Entry{.node = {.values = Record(settings::schema)}});
}

Convention Scene::convention() const {
    return {settings()[settings::up], settings()[settings::handedness]};
}

const Record& Scene::record(const Address& address) const {
    const Node& owner = node(address.node);
    return address.part == Part::Node ? owner.values : owner.parts(address.part).at(address.index);
}

Record& Scene::editRecord(const Address& address) {
    Node& owner = entries_.at(address.node).node;
    return address.part == Part::Node ? owner.values : owner.parts(address.part).at(address.index);
}

QString Scene::name(NodeId id) const {
    return id == worldId ? Text::tr("World") : node(id).values[nodes::name];
}

Place Scene::place(NodeId id) const {
    const Entry& entry = entries_.at(id);
    const std::vector<NodeId>& family = children(entry.node.parent);
    if (id != worldId && (std::cmp_greater_equal(entry.row, family.size()) || family[entry.row] != id)) {
        for (int row = 0; std::cmp_less(row, family.size()); ++row) {
            entries_.at(family[row]).row = row;
        }
    }
    return {entry.node.parent, entry.row};
}

std::vector<NodeId> Scene::subtree(NodeId root) const {
    std::vector<NodeId> found;
    walk(entries_, root, [&](const Node& node) {
        found.push_back(node.id);
        return true;
    });
    return found;
}

const std::vector<const Node*>& Scene::nodesInOrder() const {
    if (order_.empty()) {
        walk(entries_, worldId, [this](const Node& node) {
            order_.push_back(&node);
            return true;
        });
    }
    return order_;
}

std::vector<NodeId> Scene::topmost(const std::vector<NodeId>& ids) const {
    if (ids.size() < 2) {
        return ids.empty() ? std::vector<NodeId>() : std::vector{ids.front()};
    }
    const QSet<NodeId> wanted(ids.begin(), ids.end());
    std::vector<NodeId> found;
    walk(entries_, worldId, [&](const Node& node) {
        const bool isWanted = wanted.contains(node.id);
        if (isWanted) {
            found.push_back(node.id);
        }
        return !isWanted;
    });
    return found;
}

NodeId Scene::newId() {
    do {
        highestId_ = highestId_ % maximumNodeId + 1;
    } while (contains(highestId_));
    return highestId_;
}

void Scene::insert(Place place, std::vector<Node> added) {
    std::vector<Entry*> inserted;
    inserted.reserve(added.size());
    if (added.size() > entries_.size()) {
        entries_.reserve(entries_.size() + added.size());
    }
    for (Node& node : added) {
        const NodeId id = node.id;
        reserveId(id);
        reserveId(node.values[instance::node]);
        std::ranges::for_each(linksOf(node), [this](NodeId link) { reserveId(link); });
        inserted.push_back(&entries_.emplace(id, Entry{.node = std::move(node)}).first->second);
    }
    std::vector<NodeId> roots;
    for (Entry* entry : inserted) {
        const NodeId parent = entry->node.parent;
        std::vector<NodeId>& siblings = parent == place.parent ? roots : entries_.at(parent).children;
        entry->row = static_cast<int>(siblings.size());
        siblings.push_back(entry->node.id);
    }
    link(place, roots);
}

std::vector<Node> Scene::take(Place place, int count) {
    std::vector<Node> taken;
    for (const NodeId root : unlink(place, count)) {
        for (const NodeId id : subtree(root)) {
            taken.push_back(std::move(entries_.extract(id).mapped().node));
        }
    }
    return taken;
}

void Scene::move(Place from, int count, Place to) {
    link(to, unlink(from, count));
}

void Scene::link(Place place, const std::vector<NodeId>& ids) {
    order_.clear();
    std::vector<NodeId>& siblings = entries_.at(place.parent).children;
    siblings.insert(siblings.begin() + place.row, ids.begin(), ids.end());
    for (const NodeId id : ids) {
        Entry& entry = entries_.at(id);
        entry.node.parent = place.parent;
        entry.row = place.row++;
    }
}

std::vector<NodeId> Scene::unlink(Place place, int count) {
    order_.clear();
    std::vector<NodeId>& siblings = entries_.at(place.parent).children;
    const auto first = siblings.begin() + place.row;
    std::vector<NodeId> ids(first, first + count);
    siblings.erase(first, first + count);
    return ids;
}

QString Scene::clip() const {
    const QStringList names = settings()[settings::clips];
    return names.contains(settings()[settings::clip]) ? settings()[settings::clip] : names.value(0);
}

} // namespace orrery
