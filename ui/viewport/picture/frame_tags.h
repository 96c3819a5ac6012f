#pragma once

#include "core/scene/scene.h"

#include <set>

namespace orrery {

/// The shortest start of a frame's name that tells it from the others shown: "A" for Arm, but "Su" beside Sphere.
QString frameTag(const Scene& scene, NodeId frame, const std::set<NodeId>& shown);

} // namespace orrery
