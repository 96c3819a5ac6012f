#include "core/eval/propagator.h"

#include "core/animators/joint.h"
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

Propagator::Propagator(const Rig& rig)
    : rig_(rig), kernel_(rig), moves_(rig.size()), whole_(planFor({{worldSlot + 1, rig.size()}})) {
    for (Slot slot = worldSlot; slot < rig.size(); ++slot) {
        moves_[slot] = moves(slot);
    }
}

bool Propagator::moves(Slot slot) const {
    const Rig::Link& link = rig_.link(slot);
    bool found = link.hasBehaviours || link.keyed >= 0;
    for (int wave = link.firstParentWave; wave < link.endWave; ++wave) {
        found = found || rig_.wave(wave).curve != joint::kind.behaviour.value;
    }
    return found;
}

void Propagator::update(Slot slot) {
    kernel_.update(slot);
    if (moves_[slot] != moves(slot)) {
        moves_[slot].flip();
        moving_.reset();
    }
    forgetPoses();
}

void Propagator::forgetPoses() {
    std::ranges::for_each(kept_, [](Kept& kept) { kept.moment.reset(); });
}

std::vector<SlotRange> Propagator::movingRanges() const {
    std::vector<SlotRange> ranges;
    for (Slot slot = worldSlot + 1; slot < rig_.size(); slot = moves_[slot] ? rig_.subtreeEnd(slot) : slot + 1) {
        if (moves_[slot] && !ranges.empty() && ranges.back().end == slot) {
            ranges.back().end = rig_.subtreeEnd(slot);
        } else if (moves_[slot]) {
            ranges.push_back({slot, rig_.subtreeEnd(slot)});
        }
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
    kept.views = std::move(views);
    if (kept.frame != worldSlot) {
        kept.viewsBySlot.resize(rig_.size());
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
    run(stillPartHolds ? *moving_ : whole_, {moment, kept.rows->data(), kept.viewsBySlot, options.wideVectors},
        options.threads);
    lastSeconds_ = static_cast<double>(stopwatch.nsecsElapsed()) / 1e9;
    return Pose(kept.rows);
}

void Propagator::run(const Plan& plan, const Kernel::Job& job, int threads) const {
    // From here on the threads only read the simulation. A formula is for one thread at a time.
    if (rig_.simulation()) {
        rig_.simulation()->at(job.moment);
    }
    kernel_.run(job, plan.trunk);
    if (!plan.branches.empty()) {
        forEachInParallel(static_cast<int>(plan.branches.size()), rig_.formulaOwners().empty() ? threads : 1,
                          [&](int branch) { kernel_.run(job, plan.branches[branch]); });
    }
}

} // namespace orrery
