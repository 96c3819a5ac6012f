#pragma once

#include "core/scene/change.h"

namespace orrery {

/// What else must change with these edits, which are not yet made, for the scene to do what they mean. An animator
/// that is switched to rotating spins in place, and one that aims a node's front goes on doing so when that changes.
std::vector<ValueEdit> followUpsOf(const Scene& scene, const std::vector<ValueEdit>& edits);

/// The edits that make a camera's animators aim its lens, for those that aim some other direction of it.
std::vector<ValueEdit> editsToAimLens(const Scene& scene, NodeId id);

} // namespace orrery
