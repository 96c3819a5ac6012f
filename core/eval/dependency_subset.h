#pragma once

#include "core/scene/scene.h"

namespace orrery {

/// A scene with only these nodes and those that their motion depends on, which puts them in the same places. Nothing
/// if they may depend on any other, as a node that falls does.
std::optional<Scene> dependencySubset(const Scene& scene, const std::vector<NodeId>& wanted);

} // namespace orrery
