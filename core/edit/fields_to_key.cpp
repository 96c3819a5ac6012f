#include "core/edit/fields_to_key.h"

#include <set>

namespace orrery {

namespace {

/// Adds each joint only once.
void addJointField(std::vector<FieldAddress>& fields, std::set<Address>& added, const Scene& scene,
                   const Address& source) {
    if (const FieldAddress field{source, &joint::value}; canBeKeyed(scene, field) && added.insert(source).second) {
        fields.push_back(field);
    }
}

} // namespace

std::vector<FieldAddress> usualFieldsToKey(const Scene& scene, const Rig& rig, const std::vector<NodeId>& ids) {
    std::vector<FieldAddress> fields;
    std::set<Address> added;
    for (const NodeId id : ids) {
        bool isJointed = false;
        for (const Joint& each : rig.joints(rig.slot(id))) {
            if (scene.record(each.address)[animators::enabled]) {
                isJointed = true;
                addJointField(fields, added, scene, each.source);
            }
        }
        for (const Property* property : {&nodes::position, &nodes::rotation, &nodes::scale}) {
            if (const FieldAddress field{{id}, property}; !isJointed || trackOf(scene, field)) {
                fields.push_back(field);
            }
        }
        for (const KeyTrack& track : playingTracks(scene, id)) {
            if (track.keys->number && track.keys != &joint::keys) {
                fields.push_back(fieldOf(scene, track));
            }
        }
    }
    return fields;
}

std::vector<FieldAddress> jointsOfRobots(const Scene& scene, const Rig& rig, const std::vector<NodeId>& ids) {
    if (rig.joints().empty()) {
        return {};
    }
    std::vector<Slot> tops;
    for (Slot slot = 1; slot < rig.size(); slot = rig.subtreeEnd(slot)) {
        tops.push_back(slot);
    }
    const auto topOf = [&](NodeId id) { return std::ranges::upper_bound(tops, rig.slot(id))[-1]; };
    std::set<Slot> robots;
    std::ranges::transform(ids, std::inserter(robots, robots.end()), topOf);
    std::vector<FieldAddress> fields;
    std::set<Address> added;
    for (const Joint& each : rig.joints()) {
        if (ids.empty() || robots.contains(topOf(each.address.node))) {
            addJointField(fields, added, scene, each.source);
        }
    }
    return fields;
}

} // namespace orrery
