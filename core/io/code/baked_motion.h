#pragma once

#include "core/eval/evaluator.h"

#include <map>

namespace orrery {

/// Keys over the timeline, for what code does not work out itself.
struct BakedMotion {
    /// The node is stepped, or has a joint that a solver sets.
    bool has(const Rig& rig, Slot slot) const;

    struct Product {
        Slot base;
        Factors factors;
    };
    /// All the motion of each node that is stepped.
    std::map<Slot, Product> nodes;
    /// Each joint that a solver sets, by its index among the rig's.
    std::map<int, std::shared_ptr<const KeyframeCurve>> joints;
    /// If so, nothing is baked.
    bool isTooMuch = false;
};

struct BakeTolerance {
    double distance;
    double degrees;
};

/// It keeps within the tolerance at each frame and at each handover. Nothing if the work is cancelled.
std::optional<BakedMotion> bakeForCode(const Scene& scene, const Evaluator& evaluator, const BakeTolerance& tolerance,
                                       const Progress& progress);

} // namespace orrery
