#pragma once

#include "core/eval/evaluator.h"

#include <atomic>

namespace orrery {

/// A frame at which the joints that a reach sets jump far more than in the frames around it.
struct ReachFlip {
    std::int64_t tick;
    /// The node that reaches.
    NodeId node;
    /// The joint that jumps farthest.
    Address joint;
};

/// In order of time, from frame 1 to this one. It gives up, with what it has, once `stop` is set.
std::vector<ReachFlip> findFlips(const Evaluator& evaluator, std::int64_t lastTick, const std::atomic_bool& stop);

} // namespace orrery
