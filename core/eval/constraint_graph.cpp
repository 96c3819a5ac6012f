#include "core/eval/constraint_graph.h"

#include "core/eval/dependency_order.h"
#include "core/meshes/mesh_library.h"

#include <set>

namespace orrery {
namespace {

bool isBall(const Rig& rig, Slot slot) {
    return std::ranges::any_of(rig.constraints(slot),
                               [](const auto& constraint) { return constraint->ballRadius > 0; });
}

/// The solids come first, so that a ball meets them where they are in the same step. Those that a ball carries, or that
/// may read one, bring that ball forward with them, and so come after the others. Without balls, solids do not count.
std::vector<Slot> inSteppingOrder(const Scene& scene, const Rig& rig) {
    const auto readsOthers = [](const auto& constraint) {
        return constraint->writes != Aspect::Origin || !constraint->reads.empty();
    };
    std::vector<std::pair<int, Slot>> ranked;
    Slot carriedUntil = 0;
    Slot readingUntil = 0;
    for (const auto& block : rig.blocks()) {
        for (const Slot slot : block->constrainedOrSolid) {
            carriedUntil = std::max(carriedUntil, isBall(rig, slot) ? rig.subtreeEnd(slot) : 0);
            readingUntil = std::max(readingUntil,
                                    std::ranges::any_of(rig.constraints(slot), readsOthers) ? rig.subtreeEnd(slot) : 0);
            const bool isSolid = scene.node(rig.id(slot)).values[nodes::solid];
            ranked.emplace_back(!isSolid ? 3 : slot < readingUntil ? 2 : slot < carriedUntil ? 1 : 0, slot);
        }
    }
    std::ranges::sort(ranked);
    std::vector<Slot> ordered;
    for (const auto& [rank, slot] : ranked) {
        if (carriedUntil > 0 || !rig.constraints(slot).empty()) {
            ordered.push_back(slot);
        }
    }
    return ordered;
}

} // namespace

ConstraintGraph::ConstraintGraph(const Scene& scene, const Rig& rig, MeshLibrary& library)
    : actorOf(rig.size()), up(scene.convention().up()) {
    const std::vector<Slot> ordered = inSteppingOrder(scene, rig);
    addActors(rig, ordered);
    for (int index = 1; index < std::ssize(actors); ++index) {
        Actor& actor = actors[index];
        actor.firstConstraint = static_cast<int>(constraints.size());
        for (const auto& constraint : rig.constraints(actor.slot)) {
            addConstraint(scene, rig, constraint, index);
        }
        actor.endConstraint = static_cast<int>(constraints.size());
    }
    for (int index = 1; index < std::ssize(actors); ++index) {
        addNeeds(rig, index);
    }
    std::ranges::for_each(reaches, [&](const Reach& reach) { addNeedsOfReach(rig, reach); });
    divideTime();
    std::ranges::transform(ordered, std::back_inserter(roots), [this](Slot slot) { return actorOf[slot]; });
    // A step also needs to know where a carrier was in the step before it took over.
    std::set<int> carriers;
    std::ranges::transform(switches, std::inserter(carriers, carriers.end()), &Switch::carrier);
    roots.insert(roots.end(), carriers.begin(), carriers.end());

    DependencyOrder order(*this);
    for (const auto [actor, aspect] : order.tasksFor(0)) {
        if (aspect == Aspect::Origin && !balls.empty()) {
            addSolids(scene.node(rig.id(actors[actor].slot)), actors[actor], library);
        }
    }
    while (order.judgedSpans() < std::ssize(spans)) {
        order.judgeNextSpan([](int) { return true; });
    }
    loops = order.loops();
}

void ConstraintGraph::addActors(const Rig& rig, std::vector<Slot> pending) {
    const auto need = [&](NodeId id) { pending.push_back(rig.contains(id) ? rig.slot(id) : worldSlot); };
    while (!pending.empty()) {
        const Slot slot = pending.back();
        pending.pop_back();
        if (slot != worldSlot && std::exchange(actorOf[slot], 1) == 0) {
            pending.push_back(rig.parent(slot));
            for (const auto& constraint : rig.constraints(slot)) {
                std::ranges::for_each(constraint->reads, need, &Constraint::Read::node);
                std::ranges::for_each(constraint->switches, need, &Constraint::FrameSwitch::node);
            }
        }
    }
    for (Slot slot = worldSlot; slot < rig.size(); ++slot) {
        if (contains(slot)) {
            actorOf[slot] = static_cast<int>(actors.size());
            actors.push_back({.slot = slot, .parent = actorOf[rig.parent(slot)]});
        }
    }
}

void ConstraintGraph::addConstraint(const Scene& scene, const Rig& rig,
                                    const std::shared_ptr<const Constraint>& constraint, int actor) {
    const auto number = static_cast<int>(constraints.size());
    ConstraintEntry& entry =
        constraints.emplace_back(ConstraintEntry{.constraint = constraint, .actor = actor, .state = stateSize});
    stateSize += (constraint->stateSize + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    for (const Constraint::Read& read : constraint->reads) {
        entry.lacksARead = entry.lacksARead || !rig.contains(read.node);
        entry.reads.push_back(rig.contains(read.node) ? actorOf[rig.slot(read.node)] : 0);
        const bool isJoint = read.aspect == Aspect::Joints;
        const std::optional<Address> joint = isJoint ? jointNamed(scene, read.node, read.joint) : std::nullopt;
        const std::span<const Joint> joints = joint ? rig.joints(rig.slot(read.node)) : std::span<const Joint>();
        entry.lacksARead = entry.lacksARead || (isJoint && !joint);
        entry.joints.push_back(
            joint ? static_cast<int>(&*std::ranges::find(joints, *joint, &Joint::address) - rig.joints().data()) : -1);
    }
    entry.phase = constraint->writes == Aspect::Frame ? Aspect::Origin : constraint->writes;
    entry.firstMeasure = std::exchange(measures, measures + constraint->measures);
    if (constraint->writes == Aspect::Joints) {
        addReach(rig, number);
    }
    for (int index = 0; index < std::ssize(constraint->switches); ++index) {
        const auto [seconds, carrier] = constraint->switches[index];
        if (!rig.contains(carrier)) {
            continue;
        }
        constexpr double halfStamp = 0.5 / stampsPerSecond;
        const Moment moment = constraint->areSwitchesRecorded ? Moment::exactlyAt(seconds - halfStamp, rig.fps())
                                                              : Moment::atSeconds(seconds, rig.fps());
        // Of two that round to the same frame, the later counts.
        if (!switches.empty() && switches.back().actor == actor && switches.back().moment == moment) {
            switches.pop_back();
        }
        switches.push_back({moment, actor, number, index, actorOf[rig.slot(carrier)]});
    }
    if (constraint->ballRadius > 0) {
        entry.ball = static_cast<int>(balls.size());
        balls.push_back(number);
    }
}

int ConstraintGraph::constraintOf(Slot slot, int animator) const {
    int index = actors[actorOf[slot]].firstConstraint;
    while (constraints[index].constraint->animator != animator) {
        ++index;
    }
    return index;
}

void ConstraintGraph::addReach(const Rig& rig, int constraint) {
    ConstraintEntry& entry = constraints[constraint];
    const NodeId from = std::get<ReachDescription>(entry.constraint->description).from;
    const Slot tip = actors[entry.actor].slot;
    entry.lacksARead =
        entry.lacksARead || entry.reads.empty() || !rig.contains(from) || !rig.isWithin(tip, rig.slot(from));
    if (!entry.lacksARead) {
        const int index = actors[entry.actor].reach = static_cast<int>(reaches.size());
        reaches.push_back(
            {constraint, {rig, tip, rig.slot(from), [this](int joint) { return drivers.contains(joint); }}});
        for (int variable = 0; const int joint : reaches.back().chain.joints) {
            drivers[joint] = {index, variable++};
        }
    }
}

void ConstraintGraph::divideTime() {
    std::ranges::stable_sort(switches, {}, [](const Switch& each) { return each.moment.seconds; });
    for (int index = 0; index < std::ssize(switches); ++index) {
        if (switches[index].moment.seconds != spans.back().start.seconds) {
            spans.push_back({switches[index].moment, index, index});
        }
        ++spans.back().endSwitch;
        std::vector<int>& own = actors[switches[index].actor].switches;
        switches[index].previous = own.empty() ? -1 : own.back();
        own.push_back(index);
    }
}

void ConstraintGraph::addSolids(const Node& node, Actor& actor, MeshLibrary& library) {
    actor.firstSolid = static_cast<int>(solids.size());
    for (const Record& shape : node.shapes) {
        if (node.values[nodes::solid] && library.pieces(shape)) {
            solids.push_back({library.surface(shape), actor.slot});
            nodeFromSolid.push_back(nodeFromMesh(shape));
        }
    }
    actor.endSolid = static_cast<int>(solids.size());
}

int ConstraintGraph::spanAt(const Moment& moment) const {
    const auto startOf = [](const Span& span) { return span.start.seconds; };
    return static_cast<int>(std::ranges::lower_bound(spans.begin() + 1, spans.end(), moment.seconds, {}, startOf) -
                            spans.begin() - 1);
}

} // namespace orrery
