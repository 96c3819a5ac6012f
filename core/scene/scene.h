#pragma once

#include "core/scene/node.h"
#include "core/scene/settings.h"

#include <span>
#include <unordered_map>

namespace orrery {

/// Names one record of a scene. The world's own record holds the scene's settings.
struct Address {
    NodeId node = worldId;
    Part part = Part::Node;
    int index = 0;

    auto operator<=>(const Address&) const = default;
};

/// A place among a parent's children.
struct Place {
    NodeId parent = worldId;
    int row = 0;

    bool operator==(const Place&) const = default;
};

/// The authored data: a tree of nodes under the world. Nothing here recurses, so a tree may be of any depth.
/// The functions that change it trust their arguments.
class Scene {
public:
    Scene();

    const Record& settings() const { return node(worldId).values; }
    Convention convention() const;
    /// The name of the clip that plays, or nothing if there are none.
    QString clip() const;

    /// Null unless it has recordings that have been looked for.
    const std::shared_ptr<const Replay>& replay() const {
        return std::get<SharedReplay>(settings().value(settings::replay)).replay;
    }

    /// Its frames stay, as ordinary nodes.
    void dropRecordings() { editRecord({worldId}).set(settings::recordings, {}).set(settings::replay, {}); }

    /// The number of nodes, the world aside.
    std::size_t size() const { return entries_.size() - 1; }
    bool contains(NodeId id) const { return entries_.contains(id); }
    bool contains(const Address& address) const {
        return contains(address.node) &&
               (address.part == Part::Node || address.index < std::ssize(node(address.node).parts(address.part)));
    }
    const Node& node(NodeId id) const { return entries_.at(id).node; }
    const Record& record(const Address& address) const;
    /// A node's name, or the translated name of the world.
    QString name(NodeId id) const;

    const std::vector<NodeId>& children(NodeId id) const { return entries_.at(id).children; }
    std::span<const NodeId> siblings(Place first, int count) const {
        return std::span(children(first.parent)).subspan(first.row, count);
    }
    Place place(NodeId id) const;
    Place after(NodeId id) const { return id == worldId ? endOf(worldId) : Place{node(id).parent, place(id).row + 1}; }
    Place endOf(NodeId parent) const { return {parent, static_cast<int>(children(parent).size())}; }
    /// The node and its descendants in tree order: each before its children, siblings in their order.
    std::vector<NodeId> subtree(NodeId root) const;
    /// The world and every node, in tree order. The list is good until the tree changes.
    const std::vector<const Node*>& nodesInOrder() const;
    /// Those of these nodes that have no ancestor among them, in tree order.
    std::vector<NodeId> topmost(const std::vector<NodeId>& ids) const;

    /// An id that no node has had since the scene was loaded.
    NodeId newId();
    /// A link to a deleted node must not come to mean a new one.
    void reserveId(NodeId id) { highestId_ = std::max(highestId_, id); }
    NodeId lastId() const { return highestId_; }
    /// Hands out again the ids after this one, which a dropped preview had taken.
    void rewindIds(NodeId last) { highestId_ = last; }

    Record& editRecord(const Address& address);
    std::vector<Record>& editParts(NodeId id, Part part) { return entries_.at(id).node.parts(part); }
    /// Adds whole subtrees. Their roots have `place.parent` as their parent, and siblings keep list order.
    void insert(Place place, std::vector<Node> added);
    /// Removes `count` siblings with their descendants, and returns them as `insert` takes them.
    std::vector<Node> take(Place place, int count);
    /// Moves `count` siblings. `to` is where the first of them is afterwards.
    void move(Place from, int count, Place to);

    /// The recorded key presses.
    std::vector<Record> input;

private:
    struct Entry {
        Node node;
        std::vector<NodeId> children = {};
        /// Put right when it is next asked for, so that a burst of edits does not renumber the siblings each time.
        mutable int row = 0;
    };

    void link(Place place, const std::vector<NodeId>& ids);
    std::vector<NodeId> unlink(Place place, int count);

    std::unordered_map<NodeId, Entry> entries_;
    NodeId highestId_ = worldId;

    /// Made when it is asked for. A copy of the scene starts without it.
    struct Order : std::vector<const Node*> {
        Order() = default;
        Order(const Order&) : vector() {}
        Order(Order&&) = default;
        Order& operator=(Order&&) = default;
        Order& operator=(const Order&) {
            clear();
            return *this;
        }
    };
    mutable Order order_;
};

} // namespace orrery
