#include "core/eval/evaluator.h"
#include "core/eval/reach_gap.h"
#include "core/eval/simulation.h"

// The part of a Simulation that works out one aspect of one actor.
namespace orrery {

class Simulation::Context final : public ConstraintContext {
public:
    Context(Simulation& simulation, Pass& pass, int constraint)
        : ConstraintContext(pass.mode, simulation.tick_, pass.moment.seconds,
                            pass.nodes[simulation.graph().constraints[constraint].actor], pass.effects[constraint]),
          simulation_(simulation), graph_(simulation.graph()), pass_(pass), entry_(graph_.constraints[constraint]) {}

    const Affine& worldOf(int read) const override { return pass_.worlds[entry_.reads[read]]; }

    double jointOf(int read) const override {
        return simulation_.jointIn(pass_, simulation_.evaluator_->rig().joints()[entry_.joints[read]]);
    }

    bool isDown(int keyCode) const override {
        return simulation_.evaluator_->keyboard().clock({keyCode}).rateAt(tick) != 0;
    }

    Sweep sweep(double radius) const override {
        return {simulation_.solids_, [this](int owner) { return carries(entry_.actor, graph_.actorOf[owner]); }, radius,
                graph_.up};
    }

    std::span<Ball> balls() const override { return std::span(simulation_.balls_).first(entry_.ball + 1); }

    Vec3 sharedShift(int solid, const Vec3& point) const override {
        int shared = carrier(entry_.actor);
        while (shared > 0 && !carries(shared, graph_.actorOf[graph_.solids[solid].owner])) {
            shared = carrier(shared);
        }
        return carriedShift(simulation_.worldsBefore_[shared], pass_.worlds[shared], point);
    }

private:
    void* stateBytes() const override { return &simulation_.states_[entry_.state]; }

    int carrier(int actor) const {
        const int index = simulation_.order_.switchInForce(actor, pass_.span);
        return index < 0 ? graph_.actors[actor].parent : graph_.switches[index].carrier;
    }

    bool carries(int actor, int other) const {
        while (other > 0 && other != actor) {
            other = carrier(other);
        }
        return other == actor;
    }

    Simulation& simulation_;
    const ConstraintGraph& graph_;
    Pass& pass_;
    const ConstraintGraph::ConstraintEntry& entry_;
};

std::span<const double> Simulation::measuresIn(const Pass& pass, int constraint) const {
    const ConstraintGraph::ConstraintEntry& entry = graph_->constraints[constraint];
    return std::span(pass.measures)
        .subspan(entry.firstMeasure, order_.isLeftOut(constraint, pass.span) ? 0 : entry.constraint->measures);
}

double Simulation::jointIn(const Pass& pass, const Joint& joint) const {
    const auto driver = graph_->drivers.find(joint.sourceIndex);
    if (driver == graph_->drivers.end() ||
        order_.isLeftOut(graph_->reaches[driver->second.reach].constraint, pass.span)) {
        return evaluator_->ownJointValue(joint, pass.moment);
    }
    return joint.valueFor(pass.reaches[driver->second.reach].solution.values[driver->second.variable]);
}

glm::dvec4 Simulation::valueIn(const Pass& pass, Slot slot, const Factor& factor) const {
    if (const auto* joint = std::get_if<JointChannel>(&factor.channel)) {
        return {jointIn(pass, evaluator_->rig().joints(slot)[joint->index]), 0, 0, 0};
    }
    return factor.isMeasured() ? evaluator_->valueFrom(factor, pass.moment,
                                                       measuresIn(pass, graph_->constraintOf(slot, factor.animator)))
                               : evaluator_->valueOf(slot, factor, pass.moment);
}

void Simulation::placeFrame(int actor, Pass& pass) {
    const int index = order_.switchInForce(actor, pass.span);
    const int carrier = index < 0 ? graph_->actors[actor].parent : graph_->switches[index].carrier;
    ActorState& node = pass.nodes[actor];
    node.carrier = graph_->actors[carrier].slot;
    node.carrierFromParent = index < 0 ? std::nullopt : offsets_[index];
    node.worldFromParent = index < 0 ? pass.worlds[carrier] : pass.worlds[carrier] * *offsets_[index];
}

void Simulation::startActor(int actor, Pass& pass) {
    placeFrame(actor, pass);
    ActorState& node = pass.nodes[actor];
    node.worldFromFrame = node.worldFromParent;
    node.goal.reset();
    node.warning = nullptr;
    if (const std::vector<int>& switches = graph_->actors[actor].switches; !switches.empty()) {
        pass.effects[graph_->switches[switches.front()].constraint] = node.carrierFromParent.value_or(Affine());
    }
}

void Simulation::measure(int constraint, Pass& pass) {
    const ConstraintGraph::ConstraintEntry& entry = graph_->constraints[constraint];
    if (entry.constraint->measures > 0 && !order_.isLeftOut(constraint, pass.span)) {
        entry.constraint->measure(Context(*this, pass, constraint),
                                  std::span(pass.measures).subspan(entry.firstMeasure, entry.constraint->measures));
    }
}

void Simulation::multiplyFactors(const Task& task, Pass& pass) {
    const ConstraintGraph::Actor& actor = graph_->actors[task.actor];
    for (int index = actor.firstConstraint; index < actor.endConstraint; ++index) {
        if (graph_->constraints[index].phase == task.aspect) {
            measure(index, pass);
        }
    }
    const std::span<const Factor> all = withoutConstraints(evaluator_->rig().factors(actor.slot));
    const bool waits = actor.hasLateFactors && task.aspect == Aspect::Origin;
    pass.nodes[task.actor].local = productOf(waits ? thatMoveTheOrigin(all) : all, [&](const Factor& factor) {
        const glm::dvec4 value = valueIn(pass, actor.slot, factor);
        if (pass.lasts && !firstFailure_ && factor.isFedBy<FormulaChannel>() && !std::isfinite(value.x)) {
            firstFailure_ = {pass.moment.tick, actor.slot};
        }
        return factor.matrixFor(value);
    });
}

void Simulation::solve(int reach, Pass& pass) {
    const auto& [constraint, chain] = graph_->reaches[reach];
    if (order_.isLeftOut(constraint, pass.span)) {
        return;
    }
    const Rig& rig = evaluator_->rig();
    const ConstraintGraph::ConstraintEntry& entry = graph_->constraints[constraint];
    const auto& description = std::get<ReachDescription>(entry.constraint->description);
    std::vector<double> own;
    for (const int joint : chain.joints) {
        own.push_back(rig.joints()[joint].ownValue(pass.moment.seconds));
    }
    ReachState& state = pass.reaches[reach] = {.tip = chain.nodes.back(),
                                               .target = graph_->actors[entry.reads.front()].slot,
                                               .match = description.match,
                                               .weight = description.weight.at(pass.moment.seconds),
                                               .joints = chain.joints,
                                               .solution = {own, 0, 0, true}};
    if (state.weight == 0) {
        return;
    }
    // Measuring from the chain's own base keeps the digits of one that is far from the world's origin.
    const Affine& base = pass.nodes[graph_->actorOf[chain.nodes.front()]].worldFromParent;
    const Affine& target = pass.worlds[entry.reads.front()];
    ReachGoal goal{.match = description.match, .position = target.origin - base.origin, .aimAxis = description.aimAxis};
    if (goal.match == ReachMatch::Pose) {
        goal.axes = rigidRotation(target.linear).value_or(Mat3(1.0));
    }
    if (entry.reads.size() > 1) {
        goal.pole = pass.worlds[entry.reads.back()].origin - base.origin;
    }
    const auto valueOf = [&](Slot slot, const Factor& factor) {
        if (factor.isMeasured()) {
            measure(graph_->constraintOf(slot, factor.animator), pass);
        }
        return valueIn(pass, slot, factor);
    };
    const KinematicChain kinematics = chain.kinematics(rig, {base.linear}, valueOf, goal.match == ReachMatch::Position);
    state.solution = solveReach(kinematics, goal, own);
    for (std::size_t variable = 0; variable < own.size(); ++variable) {
        double& value = state.solution.values[variable];
        if (isAtLimit(kinematics, static_cast<int>(variable), value)) {
            state.atLimits.push_back(chain.joints[variable]);
        }
        value = std::lerp(own[variable], value, state.weight);
    }
}

void Simulation::run(const Task& task, Pass& pass) {
    const ConstraintGraph::Actor& actor = graph_->actors[task.actor];
    if (task.aspect == Aspect::Frame || task.aspect == Aspect::Joints) {
        task.aspect == Aspect::Frame ? placeFrame(task.actor, pass) : solve(actor.reach, pass);
        return;
    }
    if (task.aspect == Aspect::Origin) {
        startActor(task.actor, pass);
    }
    bool hasChanged = task.aspect == Aspect::Origin || actor.hasLateFactors;
    if (hasChanged) {
        multiplyFactors(task, pass);
    }
    for (const auto action : {&Constraint::setFrame, &Constraint::apply}) {
        for (int index = actor.firstConstraint; index < actor.endConstraint; ++index) {
            const ConstraintGraph::ConstraintEntry& entry = graph_->constraints[index];
            if (entry.phase == task.aspect && !order_.isLeftOut(index, pass.span)) {
                (*entry.constraint.*action)(Context(*this, pass, index));
                hasChanged = true;
            }
        }
    }
    if (hasChanged) {
        pass.worlds[task.actor] = pass.nodes[task.actor].world();
    }
}

} // namespace orrery
