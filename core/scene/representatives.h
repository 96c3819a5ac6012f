#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// A few of these nodes that disagree wherever any of them do: in a value, in one component of it, or in their lists
/// of shapes and animators. The first is always among them. To ask what all have in common, it is enough to ask these.
std::vector<NodeId> representativesOf(const Scene& scene, const std::vector<NodeId>& ids);

} // namespace orrery
