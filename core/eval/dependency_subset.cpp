#include "core/eval/dependency_subset.h"

#include "core/animators/reach.h"
#include "core/eval/problems.h"
#include "core/scene/links.h"

#include <map>

namespace orrery {

std::optional<Scene> dependencySubset(const Scene& scene, const std::vector<NodeId>& wanted) {
    if (scene.replay()) {
        return std::nullopt;
    }
    std::map<NodeId, const Node*> needed;
    MotionBuilder motion(scene);
    for (std::vector<NodeId> pending = wanted; !pending.empty();) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (id == worldId || !scene.contains(id) || !needed.emplace(id, &scene.node(id)).second) {
            continue;
        }
        motion.build(scene.node(id));
        if (std::ranges::any_of(motion.constraints,
                                [](const auto& constraint) { return constraint->ballRadius > 0; })) {
            return std::nullopt;
        }
        std::ranges::copy(linksOf(scene.node(id)), std::back_inserter(pending));
        pending.push_back(scene.node(id).parent);
    }

    // A reach may be anywhere below the joints that it sets, and its place in the tree decides which they are.
    const auto hasJoints = [](const auto& entry) { return !joint::indexesIn(*entry.second).empty(); };
    const auto hasReach = [](const Node* node) { return reaches::indexIn(*node).has_value(); };
    if (std::ranges::any_of(needed, hasJoints) && std::ranges::any_of(scene.nodesInOrder(), hasReach)) {
        return std::nullopt;
    }

    std::vector<Node> nodes;
    for (const auto& [id, node] : needed) {
        nodes.push_back(*node);
    }
    Scene subset;
    subset.editRecord({worldId}) = scene.settings();
    subset.input = scene.input;
    subset.insert({}, std::move(nodes));
    // Where a circle of links is broken depends on the order of the whole tree.
    const auto isLinked = [&](const AnimatorProblem& problem) {
        return !linksOf(subset.node(problem.address.node)).empty();
    };
    return std::ranges::any_of(standingProblems(subset, Rig(subset)), isLinked) ? std::nullopt
                                                                                : std::optional(std::move(subset));
}

} // namespace orrery
