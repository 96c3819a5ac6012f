#include "core/eval/simulation.h"

#include "core/eval/evaluator.h"

namespace orrery {

Simulation::Simulation(const Evaluator& evaluator)
    : evaluator_(&evaluator), graph_(evaluator.rig().constraintGraph()), order_(*graph_),
      offsets_(graph_->switches.size()), states_(graph_->stateSize), solids_(graph_->solids),
      balls_(graph_->balls.size()) {
    for (Pass* pass : {&queried_, &stepped_}) {
        pass->nodes.resize(graph_->actors.size());
        pass->worlds.resize(graph_->actors.size());
        pass->effects.resize(graph_->constraints.size());
        pass->measures.resize(graph_->measures);
        pass->reaches.resize(graph_->reaches.size());
    }
}

LocalMatrix Simulation::ActorState::localMatrix() const {
    return {isDetached() ? worldSlot : carrier,
            carrierFromParent && !isDetached() ? *carrierFromParent * local : local};
}

const Simulation::ActorState& Simulation::stateOf(Slot slot, const Moment& moment) {
    prepare(moment);
    finishQueried(graph_->actorOf[slot]);
    return queried_.nodes[graph_->actorOf[slot]];
}

const std::vector<Slot>& Simulation::inOrder(const Moment& moment) {
    prepare(moment);
    for (int actor = 0; actor < std::ssize(graph_->actors); ++actor) {
        finishQueried(actor);
    }
    return finished_;
}

std::optional<Affine> Simulation::factorOf(Slot slot, int constraint, const Moment& moment) {
    const NodeState& node = stateOf(slot, moment);
    const int index = graph_->actors[graph_->actorOf[slot]].firstConstraint + constraint;
    return order_.isLeftOut(index, queried_.span)
               ? Affine()
               : graph_->constraints[index].constraint->factor(node, queried_.effects[index]);
}

std::span<const double> Simulation::measuresOf(Slot slot, int animator, const Moment& moment) {
    stateOf(slot, moment);
    return measuresIn(queried_, graph_->constraintOf(slot, animator));
}

const ReachState* Simulation::reachOf(const Joint& joint, const Moment& moment) {
    const int constraint = graph_->reachThatSets(joint);
    if (constraint < 0) {
        return nullptr;
    }
    prepare(moment);
    if (order_.isLeftOut(constraint, queried_.span)) {
        return nullptr;
    }
    const int actor = graph_->constraints[constraint].actor;
    finishQueried(actor, Aspect::Joints);
    return &queried_.reaches[graph_->actors[actor].reach];
}

double Simulation::jointValue(const Joint& joint, const Moment& moment) {
    return reachOf(joint, moment) ? jointIn(queried_, joint) : evaluator_->ownJointValue(joint, moment);
}

std::vector<ReachState> Simulation::reaches(const Moment& moment) {
    std::vector<ReachState> found;
    for (std::size_t index = 0; index < graph_->reaches.size(); ++index) {
        prepare(moment);
        if (const int constraint = graph_->reaches[index].constraint; !order_.isLeftOut(constraint, queried_.span)) {
            finishQueried(graph_->constraints[constraint].actor, Aspect::Joints);
            found.push_back(queried_.reaches[index]);
        }
    }
    return found;
}

bool Simulation::isLeftOut(int constraint, const Moment& moment) {
    prepare(moment);
    return order_.isLeftOut(constraint, queried_.span);
}

Moment Simulation::lastMomentOnParent(Slot slot, const Moment& moment) {
    prepare(moment);
    for (const int index : graph_->actors[graph_->actorOf[slot]].switches) {
        if (index < graph_->spans[queried_.span].endSwitch && order_.isApplied(index)) {
            return graph_->switches[index].moment;
        }
    }
    return moment;
}

std::vector<ConstraintGraph::Loop> Simulation::unforeseenLoops(const Moment& moment) {
    std::vector<ConstraintGraph::Loop> found;
    if (!switchesWithNoInverse(moment).empty()) {
        std::ranges::copy_if(order_.loops(), std::back_inserter(found), [this](const ConstraintGraph::Loop& loop) {
            return loop.span <= queried_.span && std::ranges::find(graph_->loops, loop) == graph_->loops.end();
        });
    }
    return found;
}

std::vector<ConstraintGraph::Switch> Simulation::switchesWithNoInverse(const Moment& moment) {
    prepare(moment);
    std::vector<ConstraintGraph::Switch> found;
    for (int index = 0; index < graph_->spans[queried_.span].endSwitch; ++index) {
        if (!offsets_[index]) {
            found.push_back(graph_->switches[index]);
        }
    }
    return found;
}

std::optional<Simulation::Failure> Simulation::firstFailure(const Moment& moment) {
    prepare(moment);
    return firstFailure_ && firstFailure_->tick < moment.tick ? firstFailure_ : std::nullopt;
}

void Simulation::prepare(const Moment& moment) {
    if (isPrepared_ && queried_.moment == moment) {
        return;
    }
    if (graph_->stateSize > 0) {
        stepTo(static_cast<std::int64_t>(std::clamp(moment.tick, 0.0, lastTick)));
    }
    beginSpansBefore(moment);
    queried_.mode = Mode::Hold;
    queried_.lasts = false;
    queried_.moment = moment;
    order_.startWalk(queried_.span = graph_->spanAt(moment));
    finished_.clear();
    isPrepared_ = true;
}

void Simulation::finishQueried(int actor, Aspect aspect) {
    order_.finish({actor, aspect}, [this](Task task) {
        run(task, queried_);
        if (task.aspect == Aspect::Axes) {
            finished_.push_back(graph_->actors[task.actor].slot);
        }
    });
}

void Simulation::beginSpansBefore(const Moment& moment) {
    for (const int last = graph_->spanAt(moment); order_.judgedSpans() <= last;) {
        beginNextSpan();
    }
}

void Simulation::beginNextSpan() {
    // Before frame 0, a stepped node is where it would start.
    queried_.mode = tick_ < 0 ? Mode::Start : Mode::Hold;
    queried_.lasts = true;
    queried_.moment = graph_->spans[order_.judgedSpans()].start;
    const LocalMatrices localOf = [this](Slot slot) { return queried_.nodes[graph_->actorOf[slot]].localMatrix(); };
    // By switch: the world matrix of the frame that its node was placed in until now.
    std::map<int, Affine> framesBefore;
    order_.startWalk(queried_.span = order_.judgedSpans() - 1);
    order_.judgeNextSpan([&](int index) {
        const ConstraintGraph::Switch& each = graph_->switches[index];
        if (graph_->constraints[each.constraint].constraint->areSwitchesRecorded) {
            offsets_[index] = Affine();
            return true;
        }
        finishQueried(each.actor);
        finishQueried(each.carrier);
        const ActorState& node = queried_.nodes[each.actor];
        const auto newFromOld =
            frameFromNode(evaluator_->rig(), graph_->actors[each.carrier].slot, node.carrier, localOf);
        offsets_[index] =
            newFromOld ? std::optional(*newFromOld * node.carrierFromParent.value_or(Affine())) : std::nullopt;
        framesBefore[index] = node.worldFromParent;
        return newFromOld.has_value();
    });
    if (order_.leavesOutTheSame(queried_.span, queried_.span + 1)) {
        return;
    }
    // Leaving out a look, or taking it back, moves a carrier. The offsets are worked out again, so that nothing jumps.
    order_.startWalk(++queried_.span);
    for (const auto& entry : framesBefore) {
        order_.finish(graph_->switches[entry.first].actor, [&](Task task) {
            if (const int index = order_.switchInForce(task.actor, queried_.span); framesBefore.contains(index)) {
                offsets_[index] = relativeTo(queried_.worlds[graph_->switches[index].carrier], framesBefore[index])
                                      .value_or(*offsets_[index]);
            }
            run(task, queried_);
        });
    }
}

std::int64_t Simulation::knownUpTo(std::int64_t tick) const {
    return std::max(checkpoints_.latestUpTo(tick), tick_ <= tick ? tick_ : -1);
}

void Simulation::forgetFrom(std::int64_t tick) {
    checkpoints_.forgetFrom(tick);
    tick_ = tick_ < tick ? tick_ : -1;
    isPrepared_ = false;
    tasks_.clear();
    // A key acts on the whole step that leads to its frame. One at frame 0 also decides the time before.
    const int lastKept =
        tick == 0 ? 0 : graph_->spanAt(Moment::atTick(static_cast<double>(tick - 1), evaluator_->rig().fps()));
    order_.forgetSpansFrom(lastKept + 1);
    if (firstFailure_ && (tick == 0 || firstFailure_->tick > static_cast<double>(tick - 1))) {
        firstFailure_.reset();
    }
}

std::pair<NodeId, std::type_index> Simulation::keyOf(const ConstraintGraph::ConstraintEntry& entry) const {
    const Constraint& constraint = *entry.constraint;
    return {evaluator_->rig().id(graph_->actors[entry.actor].slot), typeid(constraint)};
}

SteppedHistory Simulation::history() const {
    SteppedHistory history{{}, checkpoints_};
    for (const ConstraintGraph::ConstraintEntry& entry : graph_->constraints) {
        history.places[keyOf(entry)] = entry.state;
    }
    return history;
}

void Simulation::guessFrom(const SteppedHistory& history, std::int64_t tick) {
    stepTo(0);
    std::vector<std::pair<const ConstraintGraph::ConstraintEntry*, std::size_t>> known;
    for (const ConstraintGraph::ConstraintEntry& entry : graph_->constraints) {
        if (const auto place = history.places.find(keyOf(entry)); place != history.places.end()) {
            known.emplace_back(&entry, place->second);
        }
    }
    // A constraint that is new stays as it starts.
    checkpoints_ = history.checkpoints.followingOn(states_, [&](const std::vector<std::byte>& former) {
        std::vector<std::byte> guess = states_;
        for (const auto& [entry, place] : known) {
            std::copy_n(former.data() + place, entry->constraint->stateSize, guess.data() + entry->state);
        }
        return guess;
    });
    checkpoints_.holdUntil(tick);
}

void Simulation::stepTo(std::int64_t tick) {
    isPrepared_ = false;
    if (const std::int64_t known = knownUpTo(tick); known < 0) {
        tick_ = -1;
        beginSpansBefore({});
        tick_ = 0;
        runStep(Mode::Start);
    } else if (known != tick_) {
        tick_ = known;
        states_ = checkpoints_.at(tick_);
        // Only a checkpoint that was guessed has spans before it that have not begun.
        beginSpansBefore(Moment::atTick(static_cast<double>(tick_), evaluator_->rig().fps()));
        runStep(Mode::Hold);
    }
    while (tick_ < tick) {
        beginSpansBefore(Moment::atTick(static_cast<double>(tick_ + 1), evaluator_->rig().fps()));
        ++tick_;
        prepareCollisions();
        runStep(Mode::Step);
    }
}

void Simulation::runStep(Mode mode) {
    stepped_.mode = mode;
    stepped_.moment = Moment::atTick(static_cast<double>(tick_), evaluator_->rig().fps());
    if (const int span = graph_->spanAt(stepped_.moment);
        std::exchange(stepped_.span, span) != span || tasks_.empty()) {
        tasks_ = order_.steppedTasksFor(span);
    }
    for (const Task& task : tasks_) {
        const ConstraintGraph::Actor& actor = graph_->actors[task.actor];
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
        const ConstraintGraph::ConstraintEntry& entry = graph_->constraints[graph_->balls[ball]];
        const Affine& world = worldsBefore_[entry.actor];
        balls_[ball] = {world.origin, entry.constraint->ballRadius * longestAxis(world.linear)};
    }
    for (std::size_t solid = 0; solid < solids_.size(); ++solid) {
        const Affine before = worldsBefore_[graph_->actorOf[solids_[solid].owner]] * graph_->nodeFromSolid[solid];
        solids_[solid].place(before, before);
    }
}

} // namespace orrery
