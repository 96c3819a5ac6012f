#pragma once

#include "core/eval/recorded_data.h"
#include "core/view/posed_scene.h"
#include "core/view/shadow_map.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picture/frame_tags.h"
#include "ui/viewport/picture/labels.h"
#include "ui/viewport/render/draw_list.h"

namespace orrery {

class OtherVersion;

/// One picture in the making: what there is to show, and the lists that the parts of the picture add to.
struct PictureBuilder {
    const PosedScene& posed;
    const Projection& projection;
    const PaneState& pane;
    const Theme& theme;
    /// By slot.
    std::vector<bool> selected;
    /// The selected node that was picked last, or the world.
    Slot current;
    Slot underGizmo;
    /// The frames whose tags must differ.
    std::set<NodeId> taggedFrames;

    AngleUnit angles;
    /// The node that is being stepped through is only a ghost where it really is.
    Slot ghosted = worldSlot;
    DrawList list{projection, theme.viewport, isCrowded()};
    /// The most important first.
    std::vector<Label> labels = {};

    struct LegendRow {
        QColor color;
        QString text;
    };
    std::vector<LegendRow> legend = {};

    std::vector<bool> silent = silentNodesAt(posed.rig, posed.moment.seconds);

    /// A frame that the recording has no data for at this moment is faded.
    double opacityOf(Slot slot) const { return !silent.empty() && silent[slot] ? 0.25 : 1; }
    bool isCrowded() const { return posed.shown.size() > 500; }
    /// A camera sees nothing of its own grid.
    bool showsOwnGrid() const { return pane.options[panes::grid] && !projection.camera().clip; }
    /// In a crowd, only the first of these nodes in each square of the picture, and the current one.
    std::vector<Slot> thinnedOut(std::vector<Slot> nodes, double squareInPixels) const;
    QColor colorOf(Slot slot) const { return theme.frameColor(posed.rig.id(slot)); }
    QString tagOf(Slot slot) const { return frameTag(posed.scene, posed.rig.id(slot), taggedFrames); }
};

inline QPointF toPoint(const Vec2& pixel) {
    return {pixel.x, pixel.y};
}

inline Vec2 toVec(const QPointF& point) {
    return {point.x(), point.y()};
}

inline Vec2 toVec(const QSize& size) {
    return {size.width(), size.height()};
}

inline QString axisLetter(int axis) {
    return QChar(u'x' + axis);
}

/// The shapes of the nodes that are shown.
void addShapes(PictureBuilder& picture);

/// The pane's own grid and labelled axes, then the fainter ones of other frames.
void addGrids(PictureBuilder& picture);

/// The shadow of the shapes on the plane of the pane's own grid.
void addShadow(PictureBuilder& picture, ShadowMap& map);

/// Nodes' axes, links to parents, the axes of turns, and the dashed lines under the current node.
void addGuides(PictureBuilder& picture);

/// The names and coordinates of nodes. It comes before anything else adds labels.
void addNodeLabels(PictureBuilder& picture);
/// Nothing for a node whose origin is outside the picture.
std::optional<Label> nodeLabel(const PictureBuilder& picture, Slot slot, bool withPosition);

/// Trails, measures and the like.
void addOverlays(PictureBuilder& picture, std::span<const Record> drawn);
/// The steps of a product, a swap of two factors, and the point that is followed to the screen.
void addExplanation(PictureBuilder& picture, const Record& options);
/// The ghost of a step's goal, and the point that the step follows to the screen.
void addStepAids(PictureBuilder& picture, const Record& step);
/// The ghost of the file that the scene is compared with.
void addOtherVersion(PictureBuilder& picture, OtherVersion& other);
/// Labels a point of the node with the pixel that it comes to.
void addPixelCallout(PictureBuilder& picture, Slot slot, const Vec3& point);
/// A camera's frustum, and the current follower's goal and lag.
void addAids(PictureBuilder& picture);
/// How far each reach is from its target, and the joints that are at their limits.
void addReachGaps(PictureBuilder& picture);
/// Every path faintly, and the current node's path or position keys in full.
void addRoutes(PictureBuilder& picture);

/// A node's shapes at another place. With an opacity of 1 they are solid. A node with no shape is a set of axes.
void addGhost(PictureBuilder& picture, Slot slot, const Affine& paneFromNode, double opacity,
              std::optional<QColor> tint = std::nullopt);
/// The true directions and proportions of a frame's axes, at this size on the screen.
void addSmallAxes(PictureBuilder& picture, const Affine& paneFromNode, double pixels, double opacity = 1);
void addCallout(PictureBuilder& picture, const Vec3& point, const QString& title, const QColor& color,
                const QString& detail = {});

} // namespace orrery
