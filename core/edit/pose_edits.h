#pragma once

#include "core/edit/document.h"
#include "core/eval/compiled_scene.h"
#include "core/poses/pose_text.h"

namespace orrery {

/// Gives the node the parts of the pose that the text has, measured in `frame` at this moment.
Outcome setPose(Document& document, const CompiledScene& compiled, const Moment& moment, NodeId id, NodeId frame,
                const PoseText& text, const Affine& pose);

/// A camera with ROS's optical axes, as the child of a camera or of a link whose x points ahead and z up.
Node opticalFrameFor(const Scene& scene, NodeId parent, NodeId id, double sizeOfScene);

} // namespace orrery
