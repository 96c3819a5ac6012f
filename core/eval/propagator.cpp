#include "core/eval/propagator.h"

#include "core/eval/simulation.h"

#include <QElapsedTimer>

#include <set>

namespace orrery {

namespace {

/// Four panes and the world.
constexpr std::size_t mostKept = 5;
/// Waking a thread takes about as long as this many nodes.
constexpr int leastForThreads = 16'384;
constexpr int leastInBranch = 4096;
constexpr int mostBranches = 64;

} // namespace

Propagator::Propagator(const Evaluator& evaluator)
    : evaluator_(evaluator), rig_(evaluator.rig()), kernels_(rig_.blocks().size()),
      whole_(planFor({{worldSlot + 1, rig_.size()}})) {
    followRig();
}

void Propagator::followRig() {
    std::vector<int> stale;
    for (int block = 0; block < std::ssize(kernels_); ++block) {
        if (!kernels_[block] || kernels_[block]->block() != rig_.blocks()[block].get()) {
            stale.push_back(block);
        }
    }
    const auto count = static_cast<int>(stale.size());
    forEachInParallel(count, count * Rig::Block::size >= leastForThreads ? usualThreadCount() : 1,
                      [&](int index) { kernels_[stale[index]].emplace(rig_, stale[index]); });
    moving_.reset();
    forgetPoses();
}

void Propagator::forgetPoses() {
    std::ranges::for_each(kept_, [](Kept& kept) { kept.moment.reset(); });
}

std::vector<SlotRange> Propagator::movingRanges() const {
    std::vector<SlotRange> ranges;
    const auto moves = [this](const Joint& joint) { return rig_.moves(joint); };
    for (Slot slot = worldSlot + 1; slot < rig_.size();) {
        if (!kernels_[slot / Rig::Block::size]->moves(slot) && std::ranges::none_of(rig_.joints(slot), moves)) {
            ++slot;
            continue;
        }
        if (ranges.empty() || ranges.back().end != slot) {
            ranges.push_back({slot, slot});
        }
        slot = ranges.back().end = rig_.subtreeEnd(slot);
    }
    return ranges;
}

/// Slots are in tree order, so from any cut on, the only earlier nodes that are needed are the ancestors of the node
/// at the cut. They make the trunk.
Propagator::Plan Propagator::planFor(const std::vector<SlotRange>& ranges) const {
    int count = 0;
    for (const auto [first, end] : ranges) {
        count += end - first;
    }
    if (count < leastForThreads) {
        return {ranges};
    }
    const int share = std::max(leastInBranch, count / mostBranches);
    Plan plan;
    int room = 0;
    for (const SlotRange& range : ranges) {
        std::set<Slot> trunk;
        for (Slot cut = range.first + room; cut < range.end; cut += share) {
            for (Slot above = rig_.parent(cut); above >= range.first && trunk.insert(above).second;) {
                above = rig_.parent(above);
                if (std::ssize(trunk) > share) {
                    return {ranges};
                }
            }
        }
        for (Slot slot = range.first; slot < range.end;) {
            if (room == 0) {
                plan.branches.emplace_back();
                room = share;
            }
            const bool isTrunk = !trunk.empty() && *trunk.begin() == slot;
            const Slot end = isTrunk ? trunk.extract(trunk.begin()).value() + 1
                                     : std::min(slot + room, trunk.empty() ? range.end : *trunk.begin());
            (isTrunk ? plan.trunk : plan.branches.back()).push_back({slot, end});
            room -= end - slot;
            slot = end;
        }
    }
    return plan;
}

Propagator::Kept& Propagator::keptFor(Slot frame) {
    auto found = std::ranges::find(kept_, frame, &Kept::frame);
    if (found == kept_.end()) {
        kept_.resize(std::min(kept_.size(), mostKept - 1));
        found = kept_.insert(kept_.end(), {frame});
    }
    std::rotate(kept_.begin(), found, found + 1);
    return kept_.front();
}

Pose Propagator::pose(std::vector<AncestorView> views, const Moment& moment, const PoseOptions& options) {
    Kept& kept = keptFor(views.front().ancestor);
    const bool stillPartHolds = kept.moment && views == kept.views;
    if (stillPartHolds && moment == kept.moment) {
        return Pose(kept.rows);
    }
    // A pose that someone still holds never changes.
    if (kept.rows.use_count() != 1) {
        kept.rows = stillPartHolds ? std::make_shared<std::vector<Rows>>(*kept.rows)
                                   : std::make_shared<std::vector<Rows>>(rig_.size());
    }
    kept.moment = moment;
    const std::vector<AncestorView> before = std::exchange(kept.views, std::move(views));
    if (kept.frame != worldSlot) {
        kept.viewsBySlot.resize(rig_.size());
        // At another moment the frame may have had other bases.
        for (const AncestorView& view : before) {
            kept.viewsBySlot[view.ancestor] = nullptr;
        }
        for (const AncestorView& view : kept.views) {
            kept.viewsBySlot[view.ancestor] = &view;
        }
    }
    if (stillPartHolds && !moving_) {
        moving_ = planFor(movingRanges());
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    kept.rows->front() = Rows::of(kept.views.back().of({}));
    run(stillPartHolds ? *moving_ : whole_,
        {evaluator_, moment, kept.rows->data(), kept.viewsBySlot, options.wideVectors}, options.threads);
    lastSeconds_ = static_cast<double>(stopwatch.nsecsElapsed()) / 1e9;
    return Pose(kept.rows);
}

void Propagator::run(const Plan& plan, const Kernel::Job& job, int threads) const {
    // A node with constraints may have a base that comes later in the tree, so their graph goes first, in its own
    // order.
    if (Simulation* simulation = evaluator_.simulation()) {
        for (const Slot slot : simulation->inOrder(job.moment)) {
            const auto [base, local] = simulation->stateOf(slot, job.moment).localMatrix();
            Kernel::place(job, slot, base, Rows::of(local));
        }
    }
    Kernel::run(kernels_, job, plan.trunk);
    // A formula is for one thread at a time.
    if (!plan.branches.empty()) {
        forEachInParallel(static_cast<int>(plan.branches.size()), rig_.formulaOwners().empty() ? threads : 1,
                          [&](int branch) { Kernel::run(kernels_, job, plan.branches[branch]); });
    }
}

} // namespace orrery
