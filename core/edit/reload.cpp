#include "core/edit/reload.h"

#include "core/animators/joint.h"
#include "core/animators/joint_values.h"
#include "core/overlays/overlay.h"

#include <QHash>
#include <QSet>

namespace orrery {

namespace {

std::map<JointValues::key_type, Address> jointsByName(const Scene& scene) {
    std::map<JointValues::key_type, Address> found;
    for (const Joint& each : jointsOf(scene, scene.subtree(worldId))) {
        found.try_emplace({scene.name(each.address.node), scene.record(each.address)[joint::name]}, each.address);
    }
    return found;
}

} // namespace

bool hasOnlyMovedJoints(const Document& document) {
    return document.hasOnlySet(joint::value);
}

JointValues jointValuesOf(const Scene& scene) {
    JointValues values;
    for (const auto& [name, address] : jointsByName(scene)) {
        values[name] = scene.record(address)[joint::value];
    }
    return values;
}

std::vector<ValueEdit> editsToKeepJoints(const Scene& old, const JointValues& asFiled, const Scene& fresh) {
    const JointValues now = jointValuesOf(old);
    std::vector<ValueEdit> edits;
    for (const auto& [name, address] : jointsByName(fresh)) {
        if (now.contains(name) && asFiled.contains(name) && now.at(name) != asFiled.at(name)) {
            edits.push_back({address, &joint::value, joint::withinLimits(fresh.record(address), now.at(name))});
        }
    }
    return edits;
}

IdMap sameNodes(const Scene& old, const Scene& fresh, bool byName) {
    QMultiHash<QString, NodeId> named;
    for (const NodeId id : byName ? fresh.subtree(worldId) : std::vector<NodeId>()) {
        named.insert(fresh.name(id), id);
    }
    QSet<QString> oldNames;
    for (const NodeId id : byName ? old.subtree(worldId) : std::vector<NodeId>()) {
        oldNames.insert(old.name(id));
    }
    return [&old, &fresh, named, oldNames](NodeId id) {
        const NodeId same = fresh.contains(id) ? id : worldId;
        const bool isNamesake = id == worldId || !old.contains(id) || fresh.name(same) == old.name(id);
        // A new name in the same place is the same node, renamed.
        return isNamesake ? same : named.value(old.name(id), oldNames.contains(fresh.name(same)) ? worldId : same);
    };
}

ViewState relinked(ViewState view, const IdMap& newId) {
    for (PaneState& pane : view.panes) {
        pane.chosenFrame = newId(pane.chosenFrame);
        for (const NodeId id : std::exchange(pane.otherGrids, {})) {
            pane.otherGrids.insert(newId(id));
        }
        // The world's own camera comes first, and so stays.
        for (const auto& [id, camera] : std::exchange(pane.cameras, {})) {
            pane.cameras.try_emplace(newId(id), camera);
        }
    }
    std::erase_if(view.overlays, [&](const Record& overlay) {
        return overlay[overlays::node] != worldId && newId(overlay[overlays::node]) == worldId;
    });
    std::ranges::for_each(view.overlays, [&](Record& overlay) { relink(overlay, newId); });
    return view;
}

} // namespace orrery
