#pragma once

#include "core/view/posed_scene.h"
#include "core/view/projection.h"

namespace orrery {

/// Points in a pane's frame that a camera should take in.
using Extent = std::vector<Vec3>;

/// How far these nodes and their descendants reach, as far as they are shown.
Extent extentOf(const PosedScene& posed, const std::vector<NodeId>& roots);

/// A quick look at a large scene is at the present moment alone.
enum class Sampling : std::uint8_t { Quick, Thorough };

/// How far all that a pane shows reaches at this moment and over the timeline, with the frame's own origin.
/// In both, an origin that is far from all the shapes is left out.
Extent extentOverTime(const CompiledScene& compiled, const PaneState& pane, const Moment& moment,
                      Sampling sampling = Sampling::Thorough);

/// The projection's camera, facing as before, moved so that the extent fills the picture with a margin.
Camera framed(const Projection& projection, const Extent& extent);

} // namespace orrery
