#pragma once

#include "core/eval/compiled_scene.h"
#include "core/eval/pose.h"
#include "core/view/view_state.h"

#include <algorithm>

namespace orrery {

/// What a pane shows at one moment, before there is a camera.
struct PosedScene {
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
    bool shows(Slot slot) const { return std::ranges::binary_search(shown, slot); }
    /// The pane's own grid stands still even while a drag takes its node away.
    Affine paneFromGrid(Slot slot) const { return slot == frame ? Affine() : pose[slot]; }
};

/// Keeps a pane's frame where it was while its node, or an ancestor, is dragged.
struct HeldView {
    /// A node above the pane's that the drag does not move.
    NodeId anchor;
    Affine paneFromAnchor;
};

/// Fails if the pane's frame has no inverse at this moment.
Result<PosedScene> posedSceneOf(const CompiledScene& compiled, const PaneState& pane, const Moment& moment,
                                const std::optional<HeldView>& held = std::nullopt);

} // namespace orrery
