#include "core/eval/simulation.h"

#include "core/animators/follow.h"

namespace orrery {

namespace {

/// The solids come first, so that a ball meets them where they are in the same step. Those that a ball carries, or that
/// may look at one, bring that ball forward with them, and so come after the others.
std::vector<NodeId> inWorkingOrder(const Scene& scene, const Rig& rig, std::vector<NodeId> involved, bool hasBalls) {
    std::unordered_map<NodeId, int> ranks;
    Slot carriedUntil = 0;
    Slot aimedUntil = 0;
    for (const NodeId id : involved) {
        const Node& node = scene.node(id);
        const Slot slot = rig.slot(id);
        carriedUntil = std::max(carriedUntil, activeAnimator(node, fall::kind) ? rig.subtreeEnd(slot) : 0);
        aimedUntil = std::max(aimedUntil, activeAnimator(node, lookAt::kind) ? rig.subtreeEnd(slot) : 0);
        ranks[id] = !node.values[nodes::solid] ? 3 : slot < aimedUntil ? 2 : slot < carriedUntil ? 1 : 0;
    }
    std::erase_if(involved, [&](NodeId id) { return !hasBalls && !rig.hasBehaviours(rig.slot(id)); });
    std::ranges::stable_sort(involved, {}, [&](NodeId id) { return ranks.at(id); });
    return involved;
}

} // namespace

Simulation::Simulation(const Scene& scene, const Rig& rig, const std::vector<NodeId>& involved, Keyboard& keyboard,
                       MeshLibrary& library)
    : rig_(rig), fps_(scene.settings()[settings::fps]), up_(scene.convention().up()), actorOf_(rig.size()) {
    const bool hasBalls =
        std::ranges::any_of(involved, [&](NodeId id) { return activeAnimator(scene.node(id), fall::kind); });
    Schedule schedule(scene, inWorkingOrder(scene, rig, involved, hasBalls));
    circular_ = std::move(schedule.circular);
    for (const auto& [id, job] : schedule.tasks) {
        if (job == Schedule::Job::Place) {
            addActor(scene, id, hasBalls, library);
        }
        const int index = actorOf_[rig.slot(id)];
        if (const NodeId target = targetOf(scene, id);
            job == Schedule::Job::Turn && target != worldId && !isCircular(id)) {
            actors_[index].lookAt.emplace(*activeAnimator(scene.node(id), lookAt::kind), scene.convention());
            actors_[index].target = actorOf_[rig.slot(target)];
        }
        if (actors_[index].steer) {
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Space}) {
                steeringTracks_[key] = keyboard.add({key, KeyboardMode::Hold, false, id});
            }
        }
        tasks_.emplace_back(index, job);
    }
    std::ranges::sort(fallers_, {}, [this](int index) { return actors_[index].slot; });
    balls_.resize(fallers_.size());
    for (Matrices* matrices : {&now_, &shown_}) {
        matrices->locals.resize(actors_.size());
        matrices->worlds.resize(actors_.size());
        matrices->effects.resize(actors_.size());
    }
}

void Simulation::addActor(const Scene& scene, NodeId id, bool hasBalls, MeshLibrary& library) {
    const Node& node = scene.node(id);
    const int index = actorOf_[rig_.slot(id)] = static_cast<int>(actors_.size());
    Actor& actor = actors_.emplace_back(Actor{.slot = rig_.slot(id), .parent = actorOf_[rig_.slot(node.parent)]});
    if (const Record* animator = activeAnimator(node, steer::kind)) {
        actor.steer.emplace(*animator, scene.convention());
    }
    if (const Record* animator = activeAnimator(node, follow::kind)) {
        actor.followShare = follow::sharePerStep(*animator, fps_);
    }
    if (const Record* animator = activeAnimator(node, fall::kind)) {
        actor.radius = (*animator)[fall::radius];
        actor.gravity = (*animator)[fall::gravity];
        fallers_.push_back(index);
    }
    actor.hasFormula = std::ranges::binary_search(rig_.formulaOwners(), actor.slot, {},
                                                  [this](NodeId owner) { return rig_.slot(owner); });
    if (actor.steer || actor.isDetached()) {
        actor.mover = moverCount_++;
    }
    actor.firstSolid = static_cast<int>(solids_.size());
    for (const Record& shape : node.shapes) {
        if (hasBalls && node.values[nodes::solid] && library.pieces(shape)) {
            solids_.push_back({library.surface(shape), actor.slot});
            nodeFromSolid_.push_back(nodeFromMesh(shape));
        }
    }
    actor.endSolid = static_cast<int>(solids_.size());
}

const Simulation::Matrices& Simulation::at(const Moment& moment) {
    if (shownTick_ != moment.tick) {
        if (isStepped()) {
            stepTo(static_cast<std::int64_t>(std::min(moment.tick, Rig::lastSteppedTick)));
        }
        run(Mode::Hold, moment, shown_);
        shownTick_ = moment.tick;
    }
    return shown_;
}

std::int64_t Simulation::knownUpTo(std::int64_t tick) const {
    return std::max(checkpoints_.latestUpTo(tick), tick_ <= tick ? tick_ : -1);
}

void Simulation::forgetFrom(std::int64_t tick) {
    checkpoints_.forgetFrom(tick);
    tick_ = tick_ < tick ? tick_ : -1;
    shownTick_.reset();
    if (firstFailure_ && firstFailure_->tick >= tick) {
        firstFailure_.reset();
    }
}

void Simulation::stepTo(std::int64_t tick) {
    const auto present = [this] { return Moment::atTick(static_cast<double>(tick_), fps_); };
    if (const std::int64_t known = knownUpTo(tick); known < 0) {
        tick_ = 0;
        movers_.assign(moverCount_, {});
        run(Mode::Start, present(), now_);
        checkpoints_.offer(tick_, movers_);
    } else if (known != tick_) {
        tick_ = known;
        movers_ = checkpoints_.at(tick_);
        run(Mode::Hold, present(), now_);
    }
    while (tick_ < tick) {
        ++tick_;
        run(Mode::Step, present(), now_);
        checkpoints_.offer(tick_, movers_);
    }
}

void Simulation::run(Mode mode, const Moment& moment, Matrices& matrices) {
    if (mode == Mode::Step) {
        worldsBefore_ = matrices.worlds;
        // Whatever is met before its own turn in this step is met where the last step left it.
        for (std::size_t ball = 0; ball < fallers_.size(); ++ball) {
            const Affine& world = worldsBefore_[fallers_[ball]];
            balls_[ball] = {world.origin, actors_[fallers_[ball]].radius * longestAxis(world.linear)};
        }
        for (std::size_t solid = 0; solid < solids_.size(); ++solid) {
            const Affine before = worldsBefore_[actorOf_[solids_[solid].owner]] * nodeFromSolid_[solid];
            solids_[solid].place(before, before);
        }
    }
    matrices.collapsed.clear();
    for (const auto& [index, job] : tasks_) {
        job == Schedule::Job::Place ? place(mode, moment, index, matrices) : turn(mode, index, matrices);
    }
}

void Simulation::place(Mode mode, const Moment& moment, int index, Matrices& matrices) {
    const Actor& actor = actors_[index];
    Affine worldFromParent = matrices.worlds[actor.parent];
    if (actor.followShare) {
        const std::optional<Mat3> rotation = rigidRotation(worldFromParent.linear);
        worldFromParent.linear = rotation.value_or(Mat3(1.0));
        if (!rotation) {
            matrices.collapsed.push_back(actor.slot);
        }
    }
    if (actor.hasFormula && mode != Mode::Hold && !firstFailure_ && rig_.hasFailingFormula(actor.slot, moment)) {
        firstFailure_ = {tick_, actor.slot};
    }
    Affine local = rig_.posed(actor.slot, moment);
    if (actor.steer) {
        if (mode == Mode::Step) {
            drive(actor, local, worldFromParent);
        }
        const Steer::State& steering = movers_[actor.mover].steering;
        matrices.effects[index].steering =
            actor.steer->applied(steering, {.origin = local.origin}) * Affine{.origin = -local.origin};
        local = actor.steer->applied(steering, local);
    }
    Affine world = worldFromParent * local;
    if (actor.isDetached()) {
        Mover& mover = movers_[actor.mover];
        if (mode == Mode::Start) {
            mover.ball.position = mover.goal = world.origin;
        } else if (mode == Mode::Step) {
            advance(actor, world);
        }
        matrices.effects[index].goal = std::exchange(world.origin, mover.ball.position);
        local = world;
    }
    matrices.locals[index] = local;
    matrices.worlds[index] = world;
}

void Simulation::turn(Mode mode, int index, Matrices& matrices) {
    const Actor& actor = actors_[index];
    if (actor.lookAt) {
        const Affine& worldFromBase = matrices.worlds[actor.isDetached() ? 0 : actor.parent];
        matrices.effects[index].look =
            actor.lookAt->turn(matrices.locals[index], worldFromBase, matrices.worlds[actor.target].origin);
        matrices.locals[index].linear = matrices.effects[index].look * matrices.locals[index].linear;
        matrices.worlds[index].linear = worldFromBase.linear * matrices.locals[index].linear;
    }
    for (int solid = actor.firstSolid; mode == Mode::Step && solid < actor.endSolid; ++solid) {
        solids_[solid].place(Affine(solids_[solid].before), matrices.worlds[index] * nodeFromSolid_[solid]);
    }
}

int Simulation::isDown(Qt::Key key) const {
    return std::abs(rig_.keyboard().track(steeringTracks_.at(key)).rateAt(tick_));
}

void Simulation::drive(const Actor& actor, const Affine& local, const Affine& worldFromParent) {
    Steer::State& state = movers_[actor.mover].steering;
    // Under a mirrored parent, left as it is drawn is the other way round.
    const int left =
        (isDown(Qt::Key_Left) - isDown(Qt::Key_Right)) * (glm::determinant(worldFromParent.linear) < 0 ? -1 : 1);
    actor.steer->drive(state, local, isDown(Qt::Key_Up) - isDown(Qt::Key_Down), left, 1 / fps_);
    if (actor.radius == 0) {
        actor.steer->hop(state, isDown(Qt::Key_Space) == 1, 1 / fps_);
    }
}

void Simulation::advance(const Actor& actor, const Affine& goal) {
    Mover& mover = movers_[actor.mover];
    const Vec3 lastGoal = std::exchange(mover.goal, goal.origin);
    if (actor.radius == 0) {
        mover.ball.position = goal.origin + (mover.ball.position - goal.origin) * (1 - *actor.followShare);
        return;
    }
    // A ball of no size would slip through any surface.
    const Sweep sweep{solids_, actor.slot, rig_.subtreeEnd(actor.slot),
                      actor.radius * std::max(1e-6, longestAxis(goal.linear)), up_};
    if (tick_ == 1) {
        mover.ball = sweep.freed(mover.ball);
    }
    int shared = actor.followShare || mover.ball.support < 0 ? 0 : actor.parent;
    while (shared > 0 && !rig_.isWithin(solids_[mover.ball.support].owner, actors_[shared].slot)) {
        shared = actors_[shared].parent;
    }
    const auto rank =
        std::ranges::lower_bound(fallers_, actor.slot, {}, [this](int index) { return actors_[index].slot; }) -
        fallers_.begin();
    const FallStep step{.sweep = sweep,
                        .gravity = actor.gravity,
                        .seconds = 1 / fps_,
                        .lastGoal = lastGoal,
                        .goal = goal.origin,
                        .followShare = actor.followShare,
                        .inherited = carriedShift(worldsBefore_[shared], now_.worlds[shared], lastGoal),
                        .hasChangedSize = std::abs(sweep.radius - balls_[rank].radius) > 1e-12 * sweep.radius,
                        .jumpSpeed = actor.steer ? actor.steer->jumpSpeed * isDown(Qt::Key_Space) : 0,
                        .earlierBalls = std::span(balls_).first(rank)};
    mover.ball = step(mover.ball);
    balls_[rank] = {mover.ball.position, sweep.radius};
}

} // namespace orrery
