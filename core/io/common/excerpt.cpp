#include "core/io/common/excerpt.h"

#include "core/scene/instance.h"
#include "core/scene/links.h"
#include "core/scene/robot_parts.h"

#include <unordered_set>

namespace orrery {

Project excerptOf(const Scene& scene, const std::vector<NodeId>& ids) {
    const std::vector<NodeId> roots = scene.topmost(ids);
    std::vector<Node> taken;
    std::unordered_set<NodeId> inside;
    for (const NodeId root : roots) {
        for (const NodeId id : scene.subtree(root)) {
            inside.insert(id);
            taken.push_back(scene.node(id));
            taken.back().parent = id == root ? worldId : taken.back().parent;
        }
    }
    for (Node& node : taken) {
        instance::unlink(node);
        relink(node, [&](NodeId id) { return inside.contains(id) ? id : worldId; });
    }
    if (roots.size() == 1) {
        Node& root = taken.front();
        root.setPlacement({.shear = root.values[nodes::shear], .scale = root.values[nodes::scale]});
        root.animators.clear();
        root.values.set(keptUrdf::joint, {});
    }
    Project project;
    project.scene.editRecord({worldId}) = Record(scene.settings()).set(settings::notes, {});
    project.scene.input = scene.input;
    project.scene.insert({}, std::move(taken));
    return project;
}

} // namespace orrery
