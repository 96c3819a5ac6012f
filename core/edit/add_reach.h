#pragma once

#include "core/edit/document.h"
#include "core/eval/evaluator.h"

namespace orrery {

/// Gives each node a reach, a target for it in the world, and any joints that its limb lacks, as one undo step in which
/// nothing moves. A node that is above another of them is where that one's joints start. Unless it is asked to aim, it
/// matches what the joints are able to. It says which joints it has added, if any.
Result<QString> addReach(Document& document, const Evaluator& evaluator, const Moment& moment,
                         const std::vector<NodeId>& ids, bool aims);

} // namespace orrery
