#pragma once

#include "core/eval/compiled_scene.h"
#include "core/math/box.h"

namespace orrery {

/// The box, along the pose's axes, around the shapes of a node and of its descendants that are not hidden. With no
/// shapes, it is the node's origin.
Box subtreeBounds(const CompiledScene& compiled, const Pose& pose, NodeId root);

} // namespace orrery
