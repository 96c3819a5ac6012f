#include "core/edit/copy_sources.h"

#include "core/limits.h"
#include "core/math/roundoff.h"
#include "core/scene/instance.h"
#include "core/text/text.h"

#include <unordered_set>

namespace orrery {
namespace {

/// What the copies of one source need before they can be made.
struct Makeup {
    /// The copies that are in the source, or that it is in.
    std::vector<NodeId> inner;
    NodeId outer = worldId;
    /// The nodes of the source that belong to none of those inside.
    double ownSize = 0;
};

Makeup makeupOf(const Scene& scene, NodeId root) {
    Makeup makeup{.inner = {},
                  .outer = instance::isMember(scene.node(root)) ? instance::copyAround(scene, root) : worldId};
    for (const NodeId id : scene.subtree(root)) {
        if (instance::isCopy(scene.node(id))) {
            makeup.inner.push_back(id);
        } else if (!instance::isMember(scene.node(id)) || makeup.outer != worldId) {
            ++makeup.ownSize;
        }
    }
    return makeup;
}

} // namespace

std::optional<CopySource> sourceOf(const Scene& scene, const SourceScenes& files, NodeId copy) {
    const Record& values = scene.node(copy).values;
    if (const NodeId id = values[instance::node]; id != worldId) {
        return scene.contains(id) ? std::optional(CopySource{&scene, id}) : std::nullopt;
    }
    const auto found = files.find(values[instance::file]);
    return found == files.end() || !found->second
               ? std::nullopt
               : std::optional(CopySource{found->second.get(), found->second->children(worldId).front()});
}

Scene fittedSource(const Scene& source, const Convention& convention, const QString& name) {
    Scene fitted = source;
    const auto wrap = [&](NodeId id, const Placement& placement) {
        const auto count = static_cast<int>(fitted.children(worldId).size());
        while (fitted.contains(id)) {
            id -= 2;
        }
        Node wrapper{.id = id};
        wrapper.values.set(nodes::name, name);
        wrapper.setPlacement(placement);
        fitted.insert(fitted.endOf(worldId), {wrapper});
        fitted.move({}, count, {id, 0});
    };
    // A copy's own rotation is the user's, so the turn goes in a node below it.
    const Mat3 turn = source.convention().into(convention);
    if (turn != Mat3(1)) {
        wrap(maximumNodeId - 1, withoutRoundoff(decompose({turn}), {}));
    }
    if (turn != Mat3(1) || fitted.children(worldId).size() != 1) {
        wrap(maximumNodeId, {});
    }
    return fitted;
}

Outcome checkCopies(const Scene& scene, const SourceScenes& files, const std::vector<NodeId>& copies) {
    std::unordered_map<NodeId, Makeup> makeups;
    std::unordered_map<NodeId, double> sizes;
    // The copies whose sizes are being worked out, each with how many of those that it needs are done.
    std::vector<std::pair<NodeId, std::size_t>> trail;
    std::unordered_set<NodeId> onTrail;
    const auto enter = [&](NodeId copy) -> Outcome {
        const std::optional<CopySource> source = sizes.contains(copy) ? std::nullopt : sourceOf(scene, files, copy);
        if (!source || source->scene != &scene) {
            if (!sizes.contains(copy)) {
                sizes[copy] =
                    static_cast<double>(source ? source->scene->size() : instance::membersFrom(scene, copy).size() + 1);
            }
            return {};
        }
        if (!onTrail.insert(copy).second) {
            QStringList chain;
            for (auto link = std::ranges::find(trail, copy, &std::pair<NodeId, std::size_t>::first);
                 link != trail.end(); ++link) {
                chain << scene.name(link->first) << scene.name(scene.node(link->first).values[instance::node]);
            }
            return failure(containsItself(chain << scene.name(copy)));
        }
        if (!makeups.contains(source->root)) {
            makeups[source->root] = makeupOf(scene, source->root);
        }
        trail.emplace_back(copy, 0);
        return {};
    };
    double total = 0;
    for (const NodeId first : copies) {
        for (Outcome entered = enter(first); !entered || !trail.empty();) {
            if (!entered) {
                return entered;
            }
            const auto [copy, done] = trail.back();
            ++trail.back().second;
            const Makeup& makeup = makeups.at(scene.node(copy).values[instance::node]);
            if (done < makeup.inner.size()) {
                entered = enter(makeup.inner[done]);
            } else if (done == makeup.inner.size() && makeup.outer != worldId) {
                entered = enter(makeup.outer);
            } else {
                double& size = sizes[copy] = makeup.ownSize;
                std::ranges::for_each(makeup.inner, [&](NodeId inner) { size += sizes.at(inner); });
                onTrail.erase(copy);
                trail.pop_back();
            }
        }
        total += sizes.at(first);
    }
    total += static_cast<double>(std::ranges::count_if(scene.nodesInOrder(), [](const Node* node) {
        return node->id != worldId && !instance::isCopy(*node) && !instance::isMember(*node);
    }));
    return total <= mostNodes
               ? Outcome()
               : failure(
                     Text::tr("With its linked copies, the scene would pass the limit of %1 nodes.").arg(mostNodes));
}

QString containsItself(const QStringList& chain) {
    QStringList names;
    std::ranges::transform(chain, std::back_inserter(names), [](const QString& name) { return oneLine(name); });
    return Text::tr("%1 would contain itself: %2.").arg(names.front(), names.join(u" → "));
}

} // namespace orrery
