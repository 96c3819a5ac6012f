#pragma once

#include "core/eval/compiled_scene.h"
#include "core/view/view_state.h"

#include <algorithm>

namespace orrery {

/// Keeps a pane's frame where it was while its node, or an ancestor, is dragged.
struct HeldView {
    /// A node above the pane's that the drag does not move.
    NodeId anchor;
    Affine paneFromAnchor;
};

/// What a pane shows at one moment, before there is a camera.
struct PosedScene {
    const Scene& scene;
    const Evaluator& evaluator;
    const Rig& rig;
    const ShapeTable& table;
    Moment moment;
    /// The pane's own frame.
    Slot frame;
    bool isolated;
    /// paneFromNode
    Pose pose;
    BentShapes bent;
    /// The nodes that are neither hidden nor left out by isolation, in tree order.
    std::vector<Slot> shown;

    /// With skins bent to this moment.
    std::span<const ShapeInstance> shapes(Slot slot) const {
        return bent.contains(slot) ? bent.at(slot) : table.shapes(slot);
    }
    /// The frame in which the node's own values place it.
    Affine placementFrame(Slot slot) const;
    /// Nothing unless dragging this node would take the pane's frame along.
    std::optional<HeldView> viewHeldFor(Slot dragged) const;
    /// A node with no shape, or scaled down to a line or a point, is drawn and picked as a small set of axes.
    bool showsAsAxes(Slot slot) const;
    bool shows(Slot slot) const { return std::ranges::binary_search(shown, slot); }
    /// The pane's own grid stands still even while a drag takes its node away.
    Affine paneFromGrid(Slot slot) const { return slot == frame ? Affine() : pose[slot]; }
};

/// Fails if the pane's frame has no inverse at this moment.
Result<PosedScene> posedSceneOf(const CompiledScene& compiled, const PaneState& pane, const Moment& moment,
                                const std::optional<HeldView>& held = std::nullopt);

} // namespace orrery
