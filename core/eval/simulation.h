#pragma once

#include "core/eval/checkpoints.h"
#include "core/eval/dependency_order.h"

namespace orrery {

class Evaluator;

/// Runs the constraints of a rig. It keeps the last frame that it stepped to, checkpoints, and what each switch has
/// remembered, but its answers never depend on the order in which they are asked for.
class Simulation {
public:
    /// A scene that is stepped cannot be evaluated past this frame.
    static constexpr double lastTick = 5'000'000;

    explicit Simulation(const Evaluator& evaluator);

    const ConstraintGraph& graph() const { return *graph_; }

    /// For a node of the graph. It is good until another moment is asked for.
    const NodeState& stateOf(Slot slot, const Moment& moment);
    /// After this, asking about the same moment only reads, and so can be done on any thread.
    void finishAll(const Moment& moment);
    /// The factor of one of the node's constraints.
    std::optional<Affine> factorOf(Slot slot, int constraint, const Moment& moment);
    Slot carrier(Slot slot, const Moment& moment);
    /// This moment or, if the node has left its parent before, the moment at which it did.
    Moment lastMomentOnParent(Slot slot, const Moment& moment);
    /// The switches before this moment that their constraints could not begin.
    std::vector<ConstraintGraph::Switch> switchesNotBegun(const Moment& moment);

    struct Failure {
        std::int64_t tick;
        Slot slot;
    };
    /// The first step before this moment in which a formula had no value. Every later frame bears its mark.
    std::optional<Failure> firstFailure(const Moment& moment);

    /// The nearest frame, up to this one, that takes no stepping to get to.
    std::int64_t knownUpTo(std::int64_t tick) const;
    void stepTo(std::int64_t tick);
    /// For when the input has changed from this frame on.
    void forgetFrom(std::int64_t tick);

private:
    using Mode = ConstraintContext::Mode;
    using Task = DependencyOrder::Task;
    class Context;

    /// The actors at one moment.
    struct Pass {
        Mode mode = Mode::Hold;
        Moment moment = {};
        int span = 0;
        std::vector<NodeState> nodes;
        std::vector<Affine> worlds;
        /// By constraint.
        std::vector<Affine> effects;
    };

    /// Makes `shown_` the pass of this moment, with no actor worked out yet, unless it is that already.
    void show(const Moment& moment);
    void finishShown(int actor);
    /// The stepped state must be that of the frame in which they start.
    void beginSpansBefore(const Moment& moment);
    void beginNextSpan();
    /// Works out all of `stepped_`, at the frame that has been stepped to.
    void runStep(Mode mode);
    void prepareCollisions();
    void run(const Task& task, Pass& pass);

    const Evaluator& evaluator_;
    std::shared_ptr<const ConstraintGraph> graph_;
    DependencyOrder order_;
    /// By switch: what its constraint has remembered.
    std::vector<std::optional<Affine>> remembered_;
    Pass shown_;
    bool isShown_ = false;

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
