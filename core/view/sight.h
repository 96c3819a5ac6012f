#pragma once

#include "core/eval/compiled_scene.h"
#include "core/eval/pose.h"
#include "core/view/view_state.h"

namespace orrery {

/// What a pane shows at one moment, before there is a camera.
struct Sight {
    const Scene& scene;
    const Rig& rig;
    const ShapeTable& table;
    Moment moment;
    /// The pane's own frame.
    Slot frame;
    bool isolated;
    /// paneFromNode
    Pose pose;
    /// The nodes that are neither hidden nor left out by isolation, in tree order.
    std::vector<Slot> shown;

    /// A node with no shape, or scaled down to a line or a point, is drawn and picked as a small set of axes.
    bool showsAsAxes(Slot slot) const;
};

/// Fails if the pane's frame has no inverse at this moment.
Result<Sight> sightOf(const CompiledScene& compiled, const PaneState& pane, const Moment& moment);

} // namespace orrery
