#pragma once

#include "core/eval/kernel.h"

namespace orrery {

/// Works out whole poses of a rig. It keeps the last pose in each of a few frames, so that the next costs only the
/// nodes that move, and shares a large scene among threads.
class Propagator {
public:
    explicit Propagator(const Evaluator& evaluator);

    /// For when the evaluator has another rig of the same tree.
    void followRig();
    /// For when the same moment may have another pose.
    void forgetPoses();

    /// `views` has the frame itself, then its base, and so on up to the world.
    Pose pose(std::vector<AncestorView> views, const Moment& moment, const PoseOptions& options);

    /// How long the last pose took that was not already known.
    double lastSeconds() const { return lastSeconds_; }

private:
    /// The nodes to work out. The branches need only the trunk, so each can go to any thread.
    struct Plan {
        std::vector<SlotRange> trunk;
        std::vector<std::vector<SlotRange>> branches = {};
    };
    struct Kept {
        Slot frame = worldSlot;
        std::shared_ptr<std::vector<Rows>> rows = nullptr;
        std::vector<AncestorView> views = {};
        std::vector<const AncestorView*> viewsBySlot = {};
        /// Nothing if the rows are out of date.
        std::optional<Moment> moment = std::nullopt;
    };

    Kept& keptFor(Slot frame);
    std::vector<SlotRange> movingRanges() const;
    Plan planFor(const std::vector<SlotRange>& ranges) const;
    void run(const Plan& plan, const Kernel::Job& job, int threads) const;

    const Evaluator& evaluator_;
    const Rig& rig_;
    /// By block.
    std::vector<std::optional<Kernel>> kernels_;
    Plan whole_;
    std::optional<Plan> moving_;
    /// The last used is at the front.
    std::vector<Kept> kept_;
    double lastSeconds_ = 0;
};

} // namespace orrery
