#pragma once

#include "core/eval/ancestor_view.h"
#include "core/eval/checkpoints.h"
#include "core/eval/dependency_order.h"

#include <typeindex>

namespace orrery {

class Evaluator;

/// The checkpoints of a scene as it was before an edit.
struct SteppedHistory {
    /// By a constraint's node and class, where its state is in them.
    std::map<std::pair<NodeId, std::type_index>, std::size_t> places;
    Checkpoints<std::byte> checkpoints;
};

/// Runs the constraints of a rig. It keeps the last frame that it stepped to, checkpoints, and the offset of each
/// switch, but its answers never depend on the order in which they are asked for.
class Simulation {
public:
    /// A scene that is stepped cannot be evaluated past this frame.
    static constexpr double lastTick = 5'000'000;

    explicit Simulation(const Evaluator& evaluator);

    const ConstraintGraph& graph() const { return *graph_; }

    struct ActorState : NodeState {
        Slot carrier = worldSlot;

        LocalMatrix localMatrix() const;
    };
    /// For a node of the graph. It is good until another moment is asked for.
    const ActorState& stateOf(Slot slot, const Moment& moment);
    /// All the nodes of the graph, each after its base.
    const std::vector<Slot>& inOrder(const Moment& moment);
    /// The factor of one of the node's constraints.
    std::optional<Affine> factorOf(Slot slot, int constraint, const Moment& moment);
    /// What the constraint of one of the node's animators measures. There is nothing if it is left out.
    std::span<const double> measuresOf(Slot slot, int animator, const Moment& moment);
    /// The reach that sets the joint, unless it is left out.
    const ReachState* reachOf(const Joint& joint, const Moment& moment);
    double jointValue(const Joint& joint, const Moment& moment);
    /// One of the graph's constraints lacks what it reads, or would close a loop.
    bool isLeftOut(int constraint, const Moment& moment);
    /// Those that are not left out.
    std::vector<ReachState> reaches(const Moment& moment);
    /// This moment or, if the node has left its parent before, the moment at which it did.
    Moment lastMomentOnParent(Slot slot, const Moment& moment);
    /// The switches before this moment that were skipped because their carrier had no inverse.
    std::vector<ConstraintGraph::Switch> switchesWithNoInverse(const Moment& moment);
    /// The loops before this moment that only come of that, and so are not among the graph's.
    std::vector<ConstraintGraph::Loop> unforeseenLoops(const Moment& moment);

    struct Failure {
        double tick;
        Slot slot;
    };
    /// The first step or switch before this moment at which a formula had no value. Every later frame is affected.
    std::optional<Failure> firstFailure(const Moment& moment);

    /// The nearest frame, up to this one, that takes no stepping to get to.
    std::int64_t knownUpTo(std::int64_t tick) const;
    void stepTo(std::int64_t tick);
    /// For when the input has changed from this frame on.
    void forgetFrom(std::int64_t tick);

    std::int64_t lastCheckpoint() const { return checkpoints_.latestUpTo(std::numeric_limits<std::int64_t>::max()); }
    SteppedHistory history() const;
    /// Takes those checkpoints for its own, so that any frame up to this one is near at hand. Its answers are then only
    /// guesses.
    void guessFrom(const SteppedHistory& history, std::int64_t tick);
    /// The other evaluator must have the same constraints and input.
    void handTo(const Evaluator& evaluator) { evaluator_ = &evaluator; }

private:
    using Mode = ConstraintContext::Mode;
    using Task = DependencyOrder::Task;
    class Context;

    /// The actors at one moment.
    struct Pass {
        Mode mode = Mode::Hold;
        Moment moment = {};
        int span = 0;
        /// Later moments are worked out from this one.
        bool lasts = true;
        std::vector<ActorState> nodes;
        std::vector<Affine> worlds;
        /// By constraint.
        std::vector<Affine> effects;
        std::vector<double> measures;
        std::vector<ReachState> reaches;
    };

    std::pair<NodeId, std::type_index> keyOf(const ConstraintGraph::ConstraintEntry& entry) const;
    /// Makes `queried_` the pass of this moment, with no actor worked out yet, unless it is that already.
    void prepare(const Moment& moment);
    void finishQueried(int actor, Aspect aspect = Aspect::Axes);
    /// The stepped state must be that of the frame in which they start.
    void beginSpansBefore(const Moment& moment);
    void beginNextSpan();
    /// Works out all of `stepped_`, at the frame that has been stepped to.
    void runStep(Mode mode);
    void prepareCollisions();
    void run(const Task& task, Pass& pass);
    void placeFrame(int actor, Pass& pass);
    void startActor(int actor, Pass& pass);
    void measure(int constraint, Pass& pass);
    /// Measures what is due with this aspect, and multiplies the factors that have their values then.
    void multiplyFactors(const Task& task, Pass& pass);
    void solve(int reach, Pass& pass);
    glm::dvec4 valueIn(const Pass& pass, Slot slot, const Factor& factor) const;
    std::span<const double> measuresIn(const Pass& pass, int constraint) const;
    double jointIn(const Pass& pass, const Joint& joint) const;

    const Evaluator* evaluator_;
    std::shared_ptr<const ConstraintGraph> graph_;
    DependencyOrder order_;
    /// By switch: the frame that its node was placed in until then, in the new carrier's. Nothing if that had no
    /// inverse.
    std::vector<std::optional<Affine>> offsets_;
    Pass queried_;
    bool isPrepared_ = false;
    /// The nodes of `queried_` that have been worked out.
    std::vector<Slot> finished_;

    /// -1 before the start.
    std::int64_t tick_ = -1;
    std::vector<std::byte> states_;
    Pass stepped_;
    /// Those of the span of `stepped_`, or none.
    std::vector<Task> tasks_;
    std::vector<Affine> worldsBefore_;
    std::vector<Solid> solids_;
    std::vector<Ball> balls_;
    Checkpoints<std::byte> checkpoints_;
    std::optional<Failure> firstFailure_;
};

} // namespace orrery
