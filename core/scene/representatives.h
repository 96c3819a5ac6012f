#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// A few of these nodes that disagree wherever any of them do: in a value, in one component of it, or in their lists
/// of shapes and animators. Shapes of different kinds are compared in what they share. The first is always among them.
/// To ask what all have in common, it is enough to ask these.
std::vector<NodeId> representativesOf(const Scene& scene, const std::vector<NodeId>& ids);

/// The schema's own property with the key and the type of this one, as a capsule's radius is to a sphere's; or null.
const Property* counterpartIn(const Schema& schema, const Property& property);

} // namespace orrery
