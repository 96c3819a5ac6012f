#pragma once

#include "core/eval/evaluator.h"

namespace orrery {

/// What the node rides with from this moment on, unless that is its parent.
std::optional<NodeId> holderAt(const Evaluator& evaluator, NodeId id, const Moment& moment);

/// While this number stays the same, no node of the rig changes its holder.
int holderSpanAt(const Rig& rig, const Moment& moment);

/// A sentence for the node, and for each that carries it, if that rides with something other than its parent.
QString holdersInWords(const Scene& scene, const Evaluator& evaluator, NodeId id, const Moment& moment);

} // namespace orrery
