#include "core/io/common/excerpt.h"

#include "core/eval/evaluator.h"
#include "core/math/roundoff.h"
#include "core/scene/instance.h"
#include "core/scene/links.h"
#include "core/scene/robot_parts.h"

#include <set>
#include <unordered_set>

namespace orrery {

Project excerptOf(const Scene& scene, const std::vector<NodeId>& ids) {
    const std::vector<NodeId> roots = scene.topmost(ids);
    std::vector<Node> taken;
    std::unordered_set<NodeId> inside;
    std::set<NodeId> standIns;
    for (const NodeId root : roots) {
        for (const NodeId id : scene.subtree(root)) {
            inside.insert(id);
            taken.push_back(scene.node(id));
        }
        if (roots.size() > 1 && scene.node(root).parent != worldId) {
            standIns.insert(scene.node(root).parent);
        }
    }
    for (Node& node : taken) {
        instance::unlink(node);
        relink(node, [&](NodeId id) { return inside.contains(id) ? id : worldId; });
    }
    if (roots.size() == 1) {
        Node& root = taken.front();
        root.setPlacement({.shear = root.values[nodes::shear], .scale = root.values[nodes::scale]});
        root.parent = worldId;
        root.animators.clear();
        root.values.set(keptUrdf::joint, {});
        // Its robot's root has the materials.
        for (NodeId above = root.id; above != worldId && root.values.isInitial(keptUrdf::robot);
             above = scene.node(above).parent) {
            root.values.set(keptUrdf::robot, scene.node(above).values[keptUrdf::robot]);
        }
    }
    Project project;
    project.scene.editRecord({worldId}) = Record(scene.settings()).set(settings::notes, {});
    project.scene.dropRecordings();
    if (roots.size() == 1 && !taken.front().values.isInitial(keptUrdf::link)) {
        project.scene.editRecord({worldId}).set(settings::up, UpAxis::Z).set(settings::handedness, Handedness::Right);
    }
    const Evaluator evaluator(scene);
    for (const NodeId parent : standIns) {
        Node standIn{.id = parent};
        standIn.values.set(nodes::name, scene.name(parent));
        standIn.setPlacement(
            withoutRoundoff(decompose(evaluator.transform(parent, worldId, {}).value_or(Affine())), {}));
        taken.push_back(std::move(standIn));
    }
    project.scene.input = scene.input;
    project.scene.insert({}, std::move(taken));
    return project;
}

} // namespace orrery
