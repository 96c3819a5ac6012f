#pragma once

#include "core/view/posed_scene.h"
#include "core/view/shadow_map.h"
#include "ui/viewport/picture/labels.h"
#include "ui/viewport/render/renderer.h"

namespace orrery {

class OtherVersion;

/// Paints the picture of one pane, for the editor and for the command line alike.
class PanePainter {
public:
    struct Options {
        const Theme& theme;
        /// In the order in which they were picked.
        std::span<const NodeId> selection = {};
        /// The frames of the panes beside this one, whose tags must differ from its own.
        std::set<NodeId> otherFrames = {};
        /// Without overlays there are only shapes.
        bool overlays = true;
        Edges edges = Edges::Smooth;
        /// See Renderer::render.
        bool mayDraft = false;
        /// Parts of the picture that labels keep clear of.
        std::vector<QRectF> reserved = {};
        /// The node whose small axes give way to the gizmo.
        NodeId underGizmo = worldId;
        /// Trails and the like.
        std::span<const Record> drawn = {};
        /// The lesson's step, which may have a ghost.
        const Record* step = nullptr;
        OtherVersion* otherVersion = nullptr;
        const Record* explainOptions = nullptr;
        AngleUnit angles = AngleUnit::Degrees;
        /// The node under the pointer, which gets a label if it has none.
        NodeId pointed = worldId;
    };

    /// Paints from the painter's origin, in its font.
    Outcome paint(QPainter& painter, const PosedScene& posed, const Projection& projection, const PaneState& pane,
                  const Options& options);

    /// Those of the last picture.
    const std::vector<PlacedLabel>& labels() const { return labels_; }

    Renderer& renderer() { return renderer_; }
    const Renderer& renderer() const { return renderer_; }

private:
    Renderer renderer_;
    ShadowMap shadow_;
    std::vector<PlacedLabel> labels_;
};

} // namespace orrery
