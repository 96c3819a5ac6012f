#pragma once

#include "core/edit/reparent.h"
#include "core/view/posed_scene.h"
#include "core/view/projection.h"

namespace orrery {

/// The point of a surface under a pixel, looking through the nodes that are to be attached. With a step, it is the
/// nearest point of the target's grid, brought back onto the surface, unless the surface ends before it.
std::optional<Reparenter::AttachPoint> attachSpotAt(const PosedScene& posed, const Projection& projection,
                                                    const Vec2& pixel, const std::vector<NodeId>& attached,
                                                    std::optional<double> step);

} // namespace orrery
