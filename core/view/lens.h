#pragma once

#include "core/view/projection.h"
#include "core/view/view_state.h"

namespace orrery {

/// What a camera node sees, in its own frame.
Camera lensOf(const Node& node, const Convention& convention);
/// Nothing unless the pane looks through its node.
std::optional<Camera> lensOf(const Scene& scene, const PaneState& pane);

/// The two matrices of OpenGL's pipeline for a picture: a camera that looks along -z, and depths from -1 to 1.
Affine viewFromPane(const Projection& projection);
glm::dmat4 clipFromView(const Projection& projection);

} // namespace orrery
