#include "core/eval/constraint_graph.h"

// The part of a ConstraintGraph that says what each actor waits for.
namespace orrery {

std::vector<ConstraintGraph::Need> ConstraintGraph::needsOfReads(const Rig& rig, int constraint) const {
    const ConstraintEntry& entry = constraints[constraint];
    std::vector<Need> needs;
    for (std::size_t read = 0; !entry.lacksARead && read < entry.reads.size(); ++read) {
        if (entry.joints[read] < 0) {
            needs.push_back({entry.phase, entry.reads[read], entry.constraint->reads[read].aspect, constraint});
        } else if (const int reach = reachThatSets(rig.joints()[entry.joints[read]]); reach >= 0) {
            needs.push_back({entry.phase, constraints[reach].actor, Aspect::Joints, constraint, reach});
        }
    }
    return needs;
}

int ConstraintGraph::reachThatSets(const Joint& joint) const {
    const auto driver = drivers.find(joint.sourceIndex);
    return driver == drivers.end() ? -1 : reaches[driver->second.reach].constraint;
}

std::vector<ConstraintGraph::Need> ConstraintGraph::needsOfFactor(const Rig& rig, Slot slot,
                                                                  const Factor& factor) const {
    if (factor.isMeasured()) {
        return needsOfReads(rig, constraintOf(slot, factor.animator));
    }
    const auto* joint = std::get_if<JointChannel>(&factor.channel);
    const int reach = joint ? reachThatSets(rig.joints(slot)[joint->index]) : -1;
    return reach < 0 ? std::vector<Need>()
                     : std::vector<Need>{{Aspect::Origin, constraints[reach].actor, Aspect::Joints, reach}};
}

void ConstraintGraph::addNeeds(const Rig& rig, int index) {
    Actor& actor = actors[index];
    const std::span<const Factor> factors = withoutConstraints(rig.factors(actor.slot));
    // A constraint that moves the origin takes the whole matrix as it finds it.
    const bool mayWait = std::ranges::none_of(rig.constraints(actor.slot), [](const auto& constraint) {
        return constraint->hasFactor() && constraint->writes == Aspect::Origin;
    });
    const std::size_t early = mayWait ? thatMoveTheOrigin(factors).size() : factors.size();
    for (std::size_t place = 0; place < factors.size(); ++place) {
        const Factor& factor = factors[place];
        const bool isLate = place >= early;
        if (isLate && factor.isMeasured() && factor.isFedBy<FormulaChannel>()) {
            constraints[constraintOf(actor.slot, factor.animator)].phase = Aspect::Axes;
            actor.hasLateFactors = true;
        }
        for (Need need : needsOfFactor(rig, actor.slot, factor)) {
            need.of = isLate ? Aspect::Axes : Aspect::Origin;
            actor.needs.push_back(need);
            actor.hasLateFactors = actor.hasLateFactors || isLate;
        }
    }
    for (int constraint = actor.firstConstraint; constraint < actor.endConstraint; ++constraint) {
        if (constraints[constraint].constraint->measures == 0) {
            std::ranges::copy(needsOfReads(rig, constraint), std::back_inserter(actor.needs));
        }
    }
}

/// A reach works out its chain by itself, from the frame that the first node is placed in.
void ConstraintGraph::addNeedsOfReach(const Rig& rig, const Reach& reach) {
    const ConstraintEntry& entry = constraints[reach.constraint];
    const bool originOnly = std::get<ReachDescription>(entry.constraint->description).match == ReachMatch::Position;
    std::vector<Need>& needs = actors[entry.actor].needs;
    needs.push_back({Aspect::Axes, entry.actor, Aspect::Joints, reach.constraint});
    needs.push_back({Aspect::Joints, actorOf[reach.chain.nodes.front()], Aspect::Frame, reach.constraint});
    for (const Slot slot : reach.chain.nodes) {
        for (const Factor& factor : reach.chain.factorsOf(rig, slot, originOnly)) {
            for (const Need& need : needsOfFactor(rig, slot, factor)) {
                if (need.constraint != reach.constraint) {
                    needs.push_back({Aspect::Joints, need.actor, need.aspect, reach.constraint, need.constraint});
                }
            }
        }
    }
}

} // namespace orrery
