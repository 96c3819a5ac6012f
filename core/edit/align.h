#pragma once

#include "core/edit/document.h"
#include "core/eval/compiled_scene.h"

namespace orrery {

/// What is lined up or spread out. A node's sides and middle are those of its shapes and its descendants'.
enum class Lineup { Origins, LowSides, Middles, HighSides, EvenOrigins, EvenGaps };

inline bool distributes(Lineup lineup) {
    return lineup == Lineup::EvenOrigins || lineup == Lineup::EvenGaps;
}

/// Moves nodes along one of the world's axes, as one undo step. They align with the last of `ids`, or are distributed
/// between the outermost two. A locked node stays, and one whose ancestor is among the ids goes with that.
Outcome lineUp(Document& document, const CompiledScene& compiled, const Moment& moment, const std::vector<NodeId>& ids,
               Lineup lineup, int axis);

} // namespace orrery
