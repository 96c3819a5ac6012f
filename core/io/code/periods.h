#pragma once

#include "core/io/code/baked_motion.h"

#include <set>

namespace orrery {

/// A run of time in which code can work out the nodes in one order. Most scenes have only one, but two nodes may take
/// turns to carry each other.
struct Period {
    /// After this time, the node is placed in the carrier's frame times the offset.
    struct Ride {
        double after;
        Slot carrier;
        Affine offset = {};
    };
    struct Task {
        Slot slot;
        /// Otherwise it is the whole matrix.
        bool isOriginOnly;
    };

    /// Null unless the node's animator has a constraint that acts.
    const Constraint* constraintOf(const Rig& rig, Slot slot, int animator) const;
    /// The node that this factor's look-at aims at, if it has one that acts.
    std::optional<Slot> targetOf(const Rig& rig, Slot slot, const Factor& factor) const;
    /// Those that this factor's formula uses.
    std::vector<FormulaInput> inputsOf(const Rig& rig, Slot slot, const Factor& factor) const;

    /// This time is still part of it.
    double until = INFINITY;
    /// For each node that may be handed over. The first is the one that it starts with.
    std::map<Slot, std::vector<Ride>> rides = {};
    /// Nodes and their animators.
    std::set<std::pair<Slot, int>> leftOut = {};
    /// Each comes after what it reads. An origin is there only if it is read before the node's axes are known.
    std::vector<Task> tasks = {};
};

/// In order of time.
std::vector<Period> periodsOf(const Evaluator& evaluator, const BakedMotion& baked);

} // namespace orrery
