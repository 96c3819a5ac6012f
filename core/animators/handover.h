#pragma once

#include "core/animators/animator.h"

/// The animator that has a node ride with others in place of its parent.
namespace orrery::handover {

/// In rising order of time.
using Entries = std::vector<Constraint::FrameSwitch>;

/// Among the node's animators, whether it is on or not.
std::optional<int> indexIn(const Node& node);
Entries entriesOf(const Record& animator);
/// None unless the node has a handover that is on.
Entries activeEntriesOf(const Node& node);
Record make(const Entries& entries);

} // namespace orrery::handover
