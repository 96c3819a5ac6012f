#include "core/eval/simulation.h"

#include "core/eval/evaluator.h"

namespace orrery {

class Simulation::Context final : public ConstraintContext {
public:
    Context(Simulation& simulation, Pass& pass, int constraint)
        : ConstraintContext(pass.mode, simulation.tick_, pass.nodes[simulation.graph().constraints[constraint].actor],
                            pass.effects[constraint]),
          simulation_(simulation), graph_(simulation.graph()), pass_(pass), constraint_(constraint),
          linked_(graph_.constraints[constraint]) {}

    const Affine& worldOf(int read) const override { return pass_.worlds[linked_.reads[read]]; }

    std::optional<Affine> switchedFrame() const override {
        const int index = simulation_.order_.switchInForce(constraint_, pass_.span);
        return index < 0 ? std::nullopt
                         : std::optional(pass_.worlds[graph_.switches[index].holder] * *simulation_.remembered_[index]);
    }

    bool isDown(int keyCode) const override {
        return simulation_.evaluator_.keyboard().clock({keyCode}).rateAt(tick) != 0;
    }

    Sweep sweep(double radius) const override {
        const Slot slot = graph_.actors[linked_.actor].slot;
        return {simulation_.solids_, slot, simulation_.evaluator_.rig().subtreeEnd(slot), radius, graph_.up};
    }

    std::span<Ball> balls() const override { return std::span(simulation_.balls_).first(linked_.ball + 1); }

    Vec3 sharedShift(int solid, const Vec3& point) const override {
        int shared = carrier(linked_.actor);
        while (shared > 0 && !carries(shared, graph_.actorOf[graph_.solids[solid].owner])) {
            shared = carrier(shared);
        }
        return carriedShift(simulation_.worldsBefore_[shared], pass_.worlds[shared], point);
    }

private:
    void* stateBytes() const override { return &simulation_.states_[linked_.state]; }
    int carrier(int actor) const { return simulation_.order_.carrier(actor, pass_.span); }

    bool carries(int actor, int other) const {
        while (other > 0 && other != actor) {
            other = carrier(other);
        }
        return other == actor;
    }

    Simulation& simulation_;
    const ConstraintGraph& graph_;
    Pass& pass_;
    int constraint_;
    const ConstraintGraph::LinkedConstraint& linked_;
};

Simulation::Simulation(const Evaluator& evaluator)
    : evaluator_(evaluator), graph_(evaluator.rig().constraintGraph()), order_(*graph_),
      remembered_(graph_->switches.size()), states_(graph_->stateSize), solids_(graph_->solids),
      balls_(graph_->balls.size()) {
    for (Pass* pass : {&shown_, &stepped_}) {
        pass->nodes.resize(graph_->actors.size());
        pass->worlds.resize(graph_->actors.size());
        pass->effects.resize(graph_->constraints.size());
    }
}

const NodeState& Simulation::stateOf(Slot slot, const Moment& moment) {
    show(moment);
    finishShown(graph_->actorOf[slot]);
    return shown_.nodes[graph_->actorOf[slot]];
}

void Simulation::finishAll(const Moment& moment) {
    show(moment);
    for (int actor = 0; actor < std::ssize(graph_->actors); ++actor) {
        finishShown(actor);
    }
}

std::optional<Affine> Simulation::factorOf(Slot slot, int constraint, const Moment& moment) {
    const NodeState& node = stateOf(slot, moment);
    const ConstraintGraph::Actor& actor = graph_->actors[graph_->actorOf[slot]];
    finishShown(actor.parent);
    const int index = actor.firstConstraint + constraint;
    return order_.isLeftOut(index, shown_.span) ? Affine()
                                                : graph_->constraints[index].constraint->factor(
                                                      node, shown_.effects[index], shown_.worlds[actor.parent]);
}

Slot Simulation::carrier(Slot slot, const Moment& moment) {
    show(moment);
    return graph_->actors[order_.carrier(graph_->actorOf[slot], shown_.span)].slot;
}

Moment Simulation::lastMomentOnParent(Slot slot, const Moment& moment) {
    show(moment);
    for (int index = 0; index < graph_->spans[shown_.span].endSwitch; ++index) {
        const ConstraintGraph::Switch& each = graph_->switches[index];
        if (order_.isMade(index) && graph_->constraints[each.constraint].actor == graph_->actorOf[slot]) {
            return each.moment;
        }
    }
    return moment;
}

std::vector<ConstraintGraph::Switch> Simulation::switchesNotBegun(const Moment& moment) {
    show(moment);
    std::vector<ConstraintGraph::Switch> found;
    for (int index = 0; index < graph_->spans[shown_.span].endSwitch; ++index) {
        if (!remembered_[index]) {
            found.push_back(graph_->switches[index]);
        }
    }
    return found;
}

std::optional<Simulation::Failure> Simulation::firstFailure(const Moment& moment) {
    show(moment);
    return firstFailure_ && static_cast<double>(firstFailure_->tick) < moment.tick ? firstFailure_ : std::nullopt;
}

void Simulation::show(const Moment& moment) {
    if (isShown_ && shown_.moment == moment) {
        return;
    }
    if (graph_->stateSize > 0) {
        stepTo(static_cast<std::int64_t>(std::clamp(moment.tick, 0.0, lastTick)));
    }
    beginSpansBefore(moment);
    shown_.mode = Mode::Hold;
    shown_.moment = moment;
    order_.startWalk(shown_.span = graph_->spanAt(moment));
    isShown_ = true;
}

void Simulation::finishShown(int actor) {
    order_.finish(actor, [this](Task task) { run(task, shown_); });
}

void Simulation::beginSpansBefore(const Moment& moment) {
    for (const int last = graph_->spanAt(moment); order_.judgedSpans() <= last;) {
        beginNextSpan();
    }
}

void Simulation::beginNextSpan() {
    // Before frame 0, a stepped node is where it would start.
    shown_.mode = tick_ < 0 ? Mode::Start : Mode::Hold;
    shown_.moment = graph_->spans[order_.judgedSpans()].start;
    const auto remember = [this](int index, const NodeState& before) {
        const ConstraintGraph::Switch& each = graph_->switches[index];
        return graph_->constraints[each.constraint].constraint->begin(before, shown_.worlds[each.holder]);
    };
    // By actor: its switch, and how it stood before that.
    std::map<int, std::pair<int, NodeState>> switching;
    order_.startWalk(shown_.span = order_.judgedSpans() - 1);
    order_.judgeNextSpan([&](int index) {
        const int actor = graph_->constraints[graph_->switches[index].constraint].actor;
        finishShown(actor);
        finishShown(graph_->switches[index].holder);
        switching[actor] = {index, shown_.nodes[actor]};
        return (remembered_[index] = remember(index, shown_.nodes[actor])).has_value();
    });
    // A holder stands differently in the new span if that leaves out a constraint, and what it takes must not jump.
    order_.startWalk(++shown_.span);
    for (const auto& entry : switching) {
        order_.finish(entry.first, [&](Task task) {
            if (const auto found = switching.find(task.actor);
                found != switching.end() && task.aspect == Aspect::Origin) {
                const auto& [index, before] = found->second;
                if (const std::optional<Affine> again = order_.isMade(index) ? remember(index, before) : std::nullopt) {
                    remembered_[index] = again;
                }
            }
            run(task, shown_);
        });
    }
}

std::int64_t Simulation::knownUpTo(std::int64_t tick) const {
    return std::max(checkpoints_.latestUpTo(tick), tick_ <= tick ? tick_ : -1);
}

void Simulation::forgetFrom(std::int64_t tick) {
    checkpoints_.forgetFrom(tick);
    tick_ = tick_ < tick ? tick_ : -1;
    isShown_ = false;
    tasks_.clear();
    // A key acts on the whole step that leads to its frame. One at frame 0 also decides the time before.
    const int lastKept =
        tick == 0 ? 0 : graph_->spanAt(Moment::atTick(static_cast<double>(tick - 1), evaluator_.rig().fps()));
    order_.forgetSpansFrom(std::min(order_.judgedSpans(), lastKept + 1));
    if (firstFailure_ && firstFailure_->tick >= tick) {
        firstFailure_.reset();
    }
}

void Simulation::stepTo(std::int64_t tick) {
    isShown_ = false;
    if (const std::int64_t known = knownUpTo(tick); known < 0) {
        tick_ = -1;
        beginSpansBefore({});
        tick_ = 0;
        runStep(Mode::Start);
    } else if (known != tick_) {
        tick_ = known;
        states_ = checkpoints_.at(tick_);
        runStep(Mode::Hold);
    }
    while (tick_ < tick) {
        beginSpansBefore(Moment::atTick(static_cast<double>(tick_ + 1), evaluator_.rig().fps()));
        ++tick_;
        prepareCollisions();
        runStep(Mode::Step);
    }
}

void Simulation::runStep(Mode mode) {
    stepped_.mode = mode;
    stepped_.moment = Moment::atTick(static_cast<double>(tick_), evaluator_.rig().fps());
    if (const int span = graph_->spanAt(stepped_.moment);
        std::exchange(stepped_.span, span) != span || tasks_.empty()) {
        tasks_ = order_.tasksFor(span);
    }
    for (const Task& task : tasks_) {
        const ConstraintGraph::Actor& actor = graph_->actors[task.actor];
        if (actor.hasFormula && task.aspect == Aspect::Origin && !firstFailure_ &&
            evaluator_.hasFailingFormula(actor.slot, stepped_.moment)) {
            firstFailure_ = {tick_, actor.slot};
        }
        run(task, stepped_);
        for (int solid = actor.firstSolid; mode == Mode::Step && task.aspect == Aspect::Axes && solid < actor.endSolid;
             ++solid) {
            solids_[solid].place(Affine(solids_[solid].before),
                                 stepped_.worlds[task.actor] * graph_->nodeFromSolid[solid]);
        }
    }
    checkpoints_.offer(tick_, states_);
}

/// Whatever is met before its own turn in a step is met where the last step left it.
void Simulation::prepareCollisions() {
    worldsBefore_ = stepped_.worlds;
    for (std::size_t ball = 0; ball < balls_.size(); ++ball) {
        const ConstraintGraph::LinkedConstraint& linked = graph_->constraints[graph_->balls[ball]];
        const Affine& world = worldsBefore_[linked.actor];
        balls_[ball] = {world.origin, linked.constraint->ballRadius * longestAxis(world.linear)};
    }
    for (std::size_t solid = 0; solid < solids_.size(); ++solid) {
        const Affine before = worldsBefore_[graph_->actorOf[solids_[solid].owner]] * graph_->nodeFromSolid[solid];
        solids_[solid].place(before, before);
    }
}

void Simulation::run(const Task& task, Pass& pass) {
    const ConstraintGraph::Actor& actor = graph_->actors[task.actor];
    NodeState& node = pass.nodes[task.actor];
    const bool isAxes = task.aspect == Aspect::Axes;
    if (!isAxes) {
        node = {pass.worlds[actor.parent], pass.worlds[actor.parent],
                evaluator_.unconstrained(actor.slot, pass.moment)};
    }
    bool hasChanged = !isAxes;
    for (const auto action : {&Constraint::setFrame, &Constraint::apply}) {
        for (int index = actor.firstConstraint; index < actor.endConstraint; ++index) {
            const Constraint& constraint = *graph_->constraints[index].constraint;
            if ((constraint.writes == Aspect::Axes) == isAxes && !order_.isLeftOut(index, pass.span)) {
                (constraint.*action)(Context(*this, pass, index));
                hasChanged = true;
            }
        }
    }
    if (hasChanged) {
        pass.worlds[task.actor] = node.world();
    }
}

} // namespace orrery
