#include "core/edit/arms.h"

namespace orrery {

namespace {

bool hasJointsIn(const Rig& rig, Slot first, Slot end) {
    const auto slotOf = [&rig](const Joint& joint) { return rig.slot(joint.address.node); };
    const auto found = std::ranges::lower_bound(rig.joints(), first, {}, slotOf);
    return found != rig.joints().end() && slotOf(*found) < end;
}

bool hasJointOfType(const Rig& rig, Slot slot, Factor::Type type) {
    return std::ranges::any_of(rig.factors(slot), [type](const Factor& factor) {
        return factor.isFedBy<JointChannel>() && factor.type == type;
    });
}

/// Counts the places at which a series of nodes is jointed. Hinges on one origin are one place.
struct JointedPlaces {
    JointedPlaces after(const Rig& rig, const Pose& pose, Slot slot) const {
        const Vec3 origin = pose[slot].origin;
        const bool isApart = count == 0 || magnitude(origin - last) > 1e-9 * std::max(1.0, magnitude(origin));
        const bool adds = hasJointOfType(rig, slot, Factor::Type::Slide) ||
                          (isApart && hasJointOfType(rig, slot, Factor::Type::Turn));
        return adds ? JointedPlaces{count + 1, origin} : *this;
    }

    int count = 0;
    Vec3 last{0.0};
};

} // namespace

Slot topOfLimb(const Rig& rig, Slot tip) {
    std::size_t joints = 0;
    for (Slot slot = tip; rig.parent(slot) != worldSlot; slot = rig.parent(slot)) {
        joints += rig.joints(slot).size();
        const Slot parent = rig.parent(slot);
        if (joints >= 2 &&
            (hasJointsIn(rig, parent + 1, slot) || hasJointsIn(rig, rig.subtreeEnd(slot), rig.subtreeEnd(parent)))) {
            return JointChain(rig, parent).joints.empty() ? worldSlot : slot;
        }
    }
    return worldSlot;
}

JointChain chainSeenFrom(const Rig& rig, Slot tip, Slot from, Slot frame) {
    return {rig, tip, from, [&](int joint) { return rig.isWithin(frame, rig.slot(rig.joints()[joint].address.node)); }};
}

bool isOnArm(const Evaluator& evaluator, Slot slot, const Moment& moment) {
    const Rig& rig = evaluator.rig();
    const JointChain chain(rig, slot);
    if (chain.joints.empty() || rig.parent(slot) == worldSlot) {
        return false;
    }
    const InFrame<Pose> pose = evaluator.poseIn(worldId, moment);
    if (!pose) {
        return false;
    }
    JointedPlaces above;
    for (const Slot node : std::span(chain.nodes).first(chain.nodes.size() - 1)) {
        above = above.after(rig, *pose, node);
    }
    std::vector<JointedPlaces> below;
    for (Slot node = slot; node < rig.subtreeEnd(slot) && above.count < 2; ++node) {
        below.push_back((node == slot ? above : below[rig.parent(node) - slot]).after(rig, *pose, node));
        if (below.back().count >= 3) {
            return true;
        }
    }
    return above.count >= 2;
}

} // namespace orrery
