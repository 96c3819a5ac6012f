#pragma once

#include "core/eval/evaluator.h"

namespace orrery {

/// The node in its parent, before its own joints move it, as a URDF's origin has it.
Affine originOf(const Evaluator& evaluator, NodeId id, const Moment& moment);

} // namespace orrery
