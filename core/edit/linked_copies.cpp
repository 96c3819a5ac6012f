#include "core/edit/linked_copies.h"

#include "core/edit/document.h"
#include "core/scene/instance.h"

#include <QFileInfo>

#include <ranges>
#include <unordered_set>

namespace orrery {

const LinkedCopies::Index& LinkedCopies::index() const {
    if (index_) {
        return *index_;
    }
    Index& made = index_.emplace();
    // The node's ancestors, each with the nearest copy at or above it if that one's source is in this scene.
    std::vector<std::pair<NodeId, NodeId>> above{{worldId, worldId}};
    for (const Node* node : document_.scene().nodesInOrder() | std::views::drop(1)) {
        while (above.back().first != node->parent) {
            above.pop_back();
        }
        NodeId copy = above.back().second;
        NodeId source = node->values[instance::sourceId];
        if (instance::isCopy(*node)) {
            made.copies.push_back(node->id);
            source = node->values[instance::node];
            copy = source == worldId ? worldId : node->id;
        }
        if (copy != worldId && source != worldId) {
            made.followers[source].push_back({node->id, copy});
        }
        above.emplace_back(node->id, copy);
    }
    return made;
}

std::span<const LinkedCopies::Follower> LinkedCopies::followersOf(NodeId source) const {
    const auto found = index().followers.find(source);
    return found == index().followers.end() ? std::span<const Follower>() : found->second;
}

const SourceScenes& LinkedCopies::fitted() const {
    const Convention convention = document_.scene().convention();
    if (std::exchange(fittedAxes_, convention.into({})) != convention.into({})) {
        fitted_.clear();
        for (const auto& [path, scene] : sources_) {
            fitted_[path] = scene ? std::make_shared<const Scene>(
                                        fittedSource(*scene, convention, QFileInfo(path).completeBaseName()))
                                  : nullptr;
        }
    }
    return fitted_;
}

std::optional<CopyTree> LinkedCopies::treeAround(NodeId id) const {
    const Scene& scene = document_.scene();
    const NodeId copy = instance::copyAround(scene, id);
    const std::optional<CopySource> source = copy == worldId ? std::nullopt : sourceOf(scene, fitted(), copy);
    return source ? std::optional(CopyTree(scene, copy, *source)) : std::nullopt;
}

void LinkedCopies::setSourceScenes(const QString& title, const SourceScenes& scenes) {
    document_.asOneUndoStep(title, [&] {
        const Scene& scene = document_.scene();
        QStringList clips = scene.settings()[settings::clips];
        for (const auto& [path, source] : scenes) {
            sources_[path] = source;
        }
        fittedAxes_ = Mat3(0.0);
        for (const NodeId copy : all()) {
            if (const auto source = scenes.find(scene.node(copy).values[instance::file]);
                source != scenes.end() && source->second) {
                journal_.copies.insert(copy);
                clips << source->second->settings()[settings::clips];
                clips.removeDuplicates();
            }
        }
        document_.setValues(title, {{{worldId}, &settings::clips, clips}});
    });
}

void LinkedCopies::followAll(const QString& title) {
    document_.asOneUndoStep(title, [&] { journal_.copies.insert(all().begin(), all().end()); });
}

void LinkedCopies::reset() {
    journal_ = {};
    sources_.clear();
    fitted_.clear();
    index_.reset();
}

void LinkedCopies::noteValues(const std::vector<ValueEdit>& edits) {
    for (const ValueEdit& edit : edits) {
        journal_.values.emplace_back(edit.address, edit.property);
    }
}

void LinkedCopies::noteLists(const std::vector<NodeId>& ids, Part part) {
    for (const NodeId id : ids) {
        journal_.lists.emplace_back(id, part);
    }
}

void LinkedCopies::noteArrival(NodeId parent, const std::vector<Node>& added) {
    journal_.parents.insert(parent);
    for (const Node& node : added | std::views::filter(instance::isCopy)) {
        journal_.copies.insert(node.id);
    }
}

void LinkedCopies::noteLeaving(Place first, int count) {
    const Scene& scene = document_.scene();
    journal_.parents.insert(first.parent);
    const NodeId copy = instance::copyAround(scene, first.parent);
    for (const NodeId top : scene.siblings(first, copy == worldId ? 0 : count)) {
        for (const NodeId id :
             instance::isCopy(scene.node(top)) ? std::vector<NodeId>() : instance::membersFrom(scene, top)) {
            journal_.leavers.push_back({copy, id, scene.node(id).values[instance::sourceId], id == top});
        }
    }
}

Result<QStringList> LinkedCopies::finish() {
    followNow();
    journal_ = {};
    return std::exchange(outcome_, {});
}

void LinkedCopies::followNow() {
    // Each round's edits are a change of the source of the copies that hold these copies.
    for (bool isUsers = true; outcome_ && !journal_.isEmpty(); isUsers = false) {
        Journal journal = std::exchange(journal_, {});
        if (isUsers) {
            markLeavers(journal);
        }
        if (all().empty()) {
            journal_ = {};
            break;
        }
        if (isUsers) {
            markOverrides(journal);
            // The marks themselves change nothing that is followed.
            journal_ = {};
        }
        const std::set<NodeId> reshaped = copiesReshapedBy(journal);
        // Following a source may also move a copy into its own.
        if (const Outcome sound = !reshaped.empty() ? checkCopies(document_.scene(), fitted(), all()) : Outcome();
            !sound) {
            outcome_ = failure(sound.error());
        } else {
            *outcome_ << followOnce(journal, reshaped);
        }
    }
}

void LinkedCopies::markLeavers(const Journal& journal) {
    const Scene& scene = document_.scene();
    std::vector<ValueEdit> edits;
    std::map<NodeId, std::set<double>> deleted;
    for (const auto& [copy, id, sourceId, isTop] : journal.leavers) {
        const bool isThere = scene.contains(id);
        if (!isThere || instance::copyAround(scene, id) != copy) {
            deleted[copy].insert(static_cast<double>(sourceId));
            if (isThere) {
                edits.push_back({{id}, &instance::sourceId, 0.0});
                edits.push_back({{id}, &instance::overrides, QStringList()});
            }
        } else if (QStringList paths = scene.node(id).values[instance::overrides];
                   isTop && !paths.contains(placeOverride)) {
            edits.push_back({{id}, &instance::overrides, paths << placeOverride});
        }
    }
    for (auto& [copy, ids] : deleted) {
        if (scene.contains(copy) && instance::isCopy(scene.node(copy))) {
            const Numbers before = scene.node(copy).values[instance::deleted];
            ids.insert(before.all().begin(), before.all().end());
            edits.push_back({{copy}, &instance::deleted, Numbers({ids.begin(), ids.end()})});
        }
    }
    document_.setValues({}, std::move(edits));
}

void LinkedCopies::markOverrides(const Journal& journal) {
    const Scene& scene = document_.scene();
    // The paths of what was edited. That of a list takes in all that is in it.
    std::map<NodeId, QStringList> edited;
    const auto follows = [&](NodeId id) {
        return scene.contains(id) && (instance::isCopy(scene.node(id)) || instance::isMember(scene.node(id)));
    };
    for (const auto& [address, property] : journal.values) {
        if (follows(address.node) && canFollow(scene.node(address.node), *property)) {
            edited[address.node] << overridePath(address.part, address.index, *property);
        }
    }
    for (const auto& [id, part] : journal.lists) {
        if (follows(id)) {
            edited[id] << overridePath(part);
        }
    }
    std::vector<ValueEdit> edits;
    for (const auto& [id, paths] : edited) {
        const std::optional<CopyTree> tree = treeAround(id);
        QStringList overrides = scene.node(id).values[instance::overrides];
        const QStringList differing = tree ? differingPaths(scene.node(id), tree->withoutOverrides(id)) : paths;
        for (const QString& path : paths) {
            const auto isIn = [&](const QString& other) { return other == path || other.startsWith(path + u'.'); };
            if (!path.contains(u'.') || !overrides.contains(path.section(u'.', 0, 0))) {
                overrides.removeIf(isIn);
                std::ranges::copy_if(differing, std::back_inserter(overrides), isIn);
            }
        }
        overrides.sort();
        edits.push_back({{id}, &instance::overrides, overrides});
    }
    document_.setValues({}, std::move(edits));
}

std::set<NodeId> LinkedCopies::copiesReshapedBy(const Journal& journal) const {
    const Scene& scene = document_.scene();
    std::set<NodeId> copies = journal.copies;
    std::unordered_set<NodeId> seen;
    for (NodeId id : journal.parents) {
        for (; id != worldId && scene.contains(id) && seen.insert(id).second; id = scene.node(id).parent) {
            for (const Follower& follower : followersOf(id)) {
                copies.insert(follower.copy);
            }
        }
    }
    for (const auto& [address, property] : journal.values) {
        if (property == &settings::up || property == &settings::handedness) {
            copies.insert(all().begin(), all().end());
        } else if (instance::describesLink(*property) && scene.contains(address.node)) {
            copies.insert(instance::copyAround(scene, address.node));
        }
    }
    std::erase_if(copies, [&](NodeId id) { return !scene.contains(id) || !instance::isCopy(scene.node(id)); });
    return copies;
}

QStringList LinkedCopies::followOnce(const Journal& journal, const std::set<NodeId>& reshaped) {
    const Scene& scene = document_.scene();
    std::set<NodeId> changed;
    std::ranges::for_each(journal.values, [&](const auto& edit) { changed.insert(edit.first.node); });
    std::ranges::for_each(journal.lists, [&](const auto& edit) { changed.insert(edit.first); });
    NodeEdits edits;
    for (const NodeId source : changed) {
        for (const auto [id, copy] : followersOf(source)) {
            if (const std::optional<CopyTree> tree = reshaped.contains(copy) ? std::nullopt : treeAround(copy)) {
                edits.add(scene.node(id), tree->wanted(id));
            }
        }
    }
    QStringList warnings;
    std::vector<NodeId> lost;
    for (const NodeId copy : reshaped) {
        if (std::optional<CopyTree> tree = treeAround(copy)) {
            warnings << tree->follow(document_, edits, lost);
        }
    }
    document_.setValues({}, std::move(edits.values));
    for (auto& [part, lists] : edits.lists) {
        document_.setParts({}, lists.ids, part, std::move(lists.records));
    }
    document_.remove({}, lost);
    return warnings;
}

std::set<NodeId> LinkedCopies::withFollowers(std::vector<NodeId> ids, Part part) const {
    std::set<NodeId> found(ids.begin(), ids.end());
    for (std::size_t next = 0; next < ids.size(); ++next) {
        for (const Follower& follower : followersOf(ids[next])) {
            const QStringList own = document_.scene().node(follower.id).values[instance::overrides];
            if (!own.contains(part == Part::Shape ? u"shapes" : u"animators") && found.insert(follower.id).second) {
                ids.push_back(follower.id);
            }
        }
    }
    return found;
}

} // namespace orrery
