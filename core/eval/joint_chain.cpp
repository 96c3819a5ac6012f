#include "core/eval/joint_chain.h"

#include "core/eval/evaluator.h"

namespace orrery {

namespace {

/// Null unless the factor is one that a solver can set.
const Joint* solvableJoint(const Rig& rig, Slot slot, const Factor& factor) {
    const auto* channel = std::get_if<JointChannel>(&factor.channel);
    return channel && factor.type != Factor::Type::AxisScale ? &rig.joints(slot)[channel->index] : nullptr;
}

} // namespace

JointChain::JointChain(const Rig& rig, Slot tip, Slot from, const std::function<bool(int)>& isTaken) : nodes{tip} {
    const auto overridesJoints = [](const auto& each) { return each->hasFactor() && each->writes != Aspect::Frame; };
    const auto startsAfresh = [&](const auto& each) { return each->needsFrame && !overridesJoints(each); };
    if (!rig.isWithin(tip, from)) {
        return;
    }
    for (Slot slot = tip; slot != from && rig.parent(slot) != worldSlot && !cutAt; slot = rig.parent(slot)) {
        if (std::ranges::any_of(rig.constraints(slot), startsAfresh)) {
            cutAt = slot;
        } else if (std::ranges::any_of(rig.constraints(rig.parent(slot)), overridesJoints)) {
            cutAt = rig.parent(slot);
        } else {
            nodes.push_back(rig.parent(slot));
        }
    }
    std::ranges::reverse(nodes);
    const Slot aboveChain = rig.parent(nodes.front());
    bool losesJoints = false;
    for (Slot slot = aboveChain; cutAt && slot != worldSlot && rig.isWithin(slot, from); slot = rig.parent(slot)) {
        losesJoints = losesJoints || !rig.joints(slot).empty();
    }
    cutAt = losesJoints ? cutAt : std::nullopt;

    std::ptrdiff_t idle = 0;
    for (const Slot slot : nodes) {
        for (const Factor& factor : rig.factors(slot)) {
            const Joint* joint = solvableJoint(rig, slot, factor);
            if (!joint || joint->multiplier == 0 || std::ranges::count(joints, joint->sourceIndex) > 0) {
                continue;
            }
            const Joint& source = rig.joints()[joint->sourceIndex];
            if (!source.isHeld && !source.recorded && source.minimum <= source.maximum &&
                !(isTaken && isTaken(joint->sourceIndex)) && !rig.isWithin(aboveChain, rig.slot(source.address.node))) {
                joints.push_back(joint->sourceIndex);
            }
        }
        idle += joints.empty() && slot != tip ? 1 : 0;
    }
    nodes.erase(nodes.begin(), nodes.begin() + idle);
}

std::span<const Factor> JointChain::factorsOf(const Rig& rig, Slot slot, bool originOnly) const {
    const std::span<const Factor> factors = withoutConstraints(rig.factors(slot));
    return originOnly && slot == nodes.back() ? thatMoveTheOrigin(factors) : factors;
}

KinematicChain JointChain::kinematics(const Rig& rig, const Affine& base, const ValueOf& valueOf,
                                      bool originOnly) const {
    KinematicChain chain{.links = {}, .tip = base, .limits = {}};
    for (const int joint : joints) {
        chain.limits.push_back({rig.joints()[joint].minimum, rig.joints()[joint].maximum});
    }
    for (const Slot slot : nodes) {
        for (const Factor& factor : factorsOf(rig, slot, originOnly)) {
            const Joint* joint = solvableJoint(rig, slot, factor);
            const auto variable = joint ? std::ranges::find(joints, joint->sourceIndex) : joints.end();
            if (variable == joints.end()) {
                chain.tip = chain.tip * factor.matrixFor(valueOf(slot, factor));
                continue;
            }
            const bool turns = factor.type == Factor::Type::Turn;
            const Vec3 center = turns ? factor.center : Vec3(0);
            chain.links.push_back({chain.tip * Affine{.origin = center}, turns, factor.axis,
                                   static_cast<int>(variable - joints.begin()), joint->multiplier, joint->offset});
            chain.tip = {.origin = -center};
        }
    }
    return chain;
}

KinematicChain JointChain::kinematicsAt(const Evaluator& evaluator, const Moment& moment) const {
    const Rig& rig = evaluator.rig();
    const std::optional<Affine> own = evaluator.placementFrame(nodes.front(), moment);
    const Affine base =
        own ? *own : evaluator.transform(rig.id(rig.parent(nodes.front())), worldId, moment).value_or(Affine());
    return kinematics(rig, base,
                      [&](Slot slot, const Factor& factor) { return evaluator.valueOf(slot, factor, moment); });
}

} // namespace orrery
