#include "core/edit/copy_tree.h"

#include "core/animators/joint.h"
#include "core/edit/document.h"
#include "core/math/roundoff.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

#include <unordered_set>

namespace orrery {

std::unordered_map<NodeId, NodeId>& CopyTree::members() const {
    if (members_.empty()) {
        members_[source_.root] = root_;
        for (const NodeId id : instance::membersFrom(scene_, root_)) {
            members_.try_emplace(scene_.node(id).values[instance::sourceId], id);
        }
    }
    return members_;
}

const Node* CopyTree::sourceNodeOf(NodeId id) const {
    const NodeId followed = id == root_ ? source_.root : scene_.node(id).values[instance::sourceId];
    return followed != worldId && source_.scene->contains(followed) ? &source_.scene->node(followed) : nullptr;
}

NodeId CopyTree::copyOf(NodeId linked) const {
    if (const auto found = members().find(linked); found != members().end()) {
        return found->second;
    }
    const Numbers deleted = scene_.node(root_).values[instance::deleted];
    const bool isOuter =
        source_.scene == &scene_ && std::ranges::count(deleted.all(), static_cast<double>(linked)) == 0;
    return isOuter ? linked : worldId;
}

Node CopyTree::likeSource(const Node& own, const Node& source) const {
    Node like = following(own, source, std::bind_front(&CopyTree::copyOf, this));
    // A joint with no name goes by that of its node, which for the root is the copy's own.
    for (const int index : joint::indexesIn(like)) {
        Record& mimic = like.animators[index];
        const Node& top = source_.scene->node(source_.root);
        const auto isUnnamed = [&](int leader) { return top.animators[leader].isInitial(joint::name); };
        if (mimic[joint::leaderNode] == root_ && mimic[joint::leaderName] == top.values[nodes::name] &&
            std::ranges::any_of(joint::indexesIn(top), isUnnamed)) {
            mimic.set(joint::leaderName, scene_.name(root_));
        }
    }
    return like;
}

Node CopyTree::wanted(NodeId id) const {
    const Node* source = sourceNodeOf(id);
    return source ? likeSource(scene_.node(id), *source) : scene_.node(id);
}

Node CopyTree::withoutOverrides(NodeId id) const {
    Node own = scene_.node(id);
    own.values.set(instance::overrides, {});
    const Node* source = sourceNodeOf(id);
    return source ? likeSource(own, *source) : own;
}

bool CopyTree::hasOwnPlace(NodeId id) const {
    return scene_.node(id).values[instance::overrides].contains(placeOverride);
}

QStringList CopyTree::follow(Document& document, NodeEdits& edits, std::vector<NodeId>& lost) {
    const std::vector<NodeId> sources = source_.scene->subtree(source_.root);
    const std::unordered_set<NodeId> inSource(sources.begin() + 1, sources.end());
    const auto isLost = [&](NodeId id) {
        const Node& node = scene_.node(id);
        const NodeId followed = node.values[instance::sourceId];
        return instance::isMember(node) && (!inSource.contains(followed) || members().at(followed) != id);
    };
    // The source may give the id of a node that it has lost to a new one.
    const Numbers deleted = scene_.node(root_).values[instance::deleted];
    std::vector<double> stillThere;
    std::ranges::copy_if(deleted.all(), std::back_inserter(stillThere),
                         [&](double id) { return inSource.contains(asId(id)); });
    document.setValues({}, {{{root_}, &instance::deleted, Numbers(stillThere)}});

    std::erase_if(members(),
                  [&](const auto& member) { return member.second != root_ && !inSource.contains(member.first); });
    addMissing(document, sources);
    arrange(document, sources);
    QStringList warnings;
    const auto warnOfOverrides = [&](const Node& node, const QStringList& kept) {
        if (kept.size() < node.values[instance::overrides].size()) {
            warnings << Text::tr("What was changed in \"%1\" is dropped, since the source of \"%2\" no longer has it.")
                            .arg(oneLine(scene_.name(node.id)), oneLine(scene_.name(root_)));
        }
    };
    for (const NodeId id : instance::membersFrom(scene_, root_)) {
        if (isLost(id)) {
            warnings << rescueChildren(document, id, isLost);
            lost.push_back(id);
            warnOfOverrides(scene_.node(id), {});
        }
    }
    for (const auto& [followed, id] : members()) {
        const Node like = wanted(id);
        warnOfOverrides(scene_.node(id), like.values[instance::overrides]);
        edits.add(scene_.node(id), like);
    }
    return warnings;
}

void CopyTree::addMissing(Document& document, const std::vector<NodeId>& sources) {
    const Numbers numbers = scene_.node(root_).values[instance::deleted];
    const std::unordered_set<double> deleted(numbers.all().begin(), numbers.all().end());
    std::vector<NodeId> missing;
    for (const NodeId id : sources) {
        if (!members().contains(id) && !deleted.contains(static_cast<double>(id)) &&
            members().contains(source_.scene->node(id).parent)) {
            members()[id] = document.newId();
            missing.push_back(id);
        }
    }
    // By the node of the copy that they hang from, which each new one remembers for its own children.
    std::map<NodeId, std::vector<Node>> added;
    std::unordered_map<NodeId, NodeId> anchors;
    for (const NodeId id : missing) {
        const Node& source = source_.scene->node(id);
        Node blank{members().at(id), members().at(source.parent)};
        blank.values.set(instance::sourceId, id);
        const NodeId anchor = anchors.contains(blank.parent) ? anchors.at(blank.parent) : blank.parent;
        anchors[blank.id] = anchor;
        added[anchor].push_back(likeSource(blank, source));
    }
    for (auto& [anchor, nodes] : added) {
        document.insert({}, scene_.endOf(anchor), std::move(nodes));
    }
    // The document takes none that would pass its limit.
    std::erase_if(members(), [this](const auto& member) { return !scene_.contains(member.second); });
}

void CopyTree::arrange(Document& document, const std::vector<NodeId>& sources) {
    for (const NodeId followed : sources) {
        // The children of a node that the copy has deleted go to the nearest that it has.
        NodeId above = followed;
        while (!members().contains(above)) {
            above = source_.scene->node(above).parent;
        }
        const NodeId parent = members().at(above);
        int row = 0;
        for (const NodeId child : source_.scene->children(followed)) {
            const auto member = members().find(child);
            if (member == members().end() || hasOwnPlace(member->second)) {
                continue;
            }
            const Place place = scene_.place(member->second);
            if (place.parent != parent || (above == followed && place.row < row)) {
                // It fails only where the user has put the parent under the child.
                std::ignore =
                    document.move({}, {member->second}, above == followed ? Place{parent, row} : scene_.endOf(parent));
            }
            row = scene_.node(member->second).parent == parent ? scene_.place(member->second).row + 1 : row;
        }
    }
}

QStringList CopyTree::rescueChildren(Document& document, NodeId lost, const std::function<bool(NodeId)>& isLost) {
    NodeId top = lost;
    Affine parentFromLost = compose(scene_.node(lost).placement());
    while (isLost(scene_.node(top).parent)) {
        top = scene_.node(top).parent;
        parentFromLost = compose(scene_.node(top).placement()) * parentFromLost;
    }
    QStringList warnings;
    for (const NodeId child : std::vector(scene_.children(lost))) {
        if (isLost(child)) {
            continue;
        }
        std::ignore = document.move({}, {child}, scene_.endOf(scene_.node(top).parent));
        if (!instance::isMember(scene_.node(child))) {
            Node placed = scene_.node(child);
            placed.setPlacement(withoutRoundoff(decompose(parentFromLost * compose(placed.placement())), {}));
            NodeEdits edits;
            edits.add(scene_.node(child), placed);
            document.setValues({}, std::move(edits.values));
            warnings << Text::tr("The source of \"%1\" has lost \"%2\", so \"%3\" has moved up.")
                            .arg(oneLine(scene_.name(root_)), oneLine(scene_.name(lost)), oneLine(scene_.name(child)));
        }
    }
    return warnings;
}

} // namespace orrery
