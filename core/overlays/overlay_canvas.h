#pragma once

#include "core/explain/motion.h"
#include "core/overlays/overlay.h"
#include "core/text/colors.h"
#include "core/text/notation.h"
#include "core/view/posed_scene.h"
#include "core/view/stroke.h"

namespace orrery {

/// What an overlay draws on: one pane at one moment. Points and matrices are in the pane's frame.
class OverlayCanvas {
public:
    virtual ~OverlayCanvas() = default;

    virtual const PosedScene& posed() const = 0;
    virtual AngleUnit angles() const = 0;
    virtual QColor backgroundColor() const = 0;
    virtual QColor textColor() const = 0;
    virtual QColor frameColor(NodeId id) const = 0;

    virtual void addLine(const Vec3& from, const Vec3& to, const Stroke& stroke) = 0;
    virtual void addArrow(const Vec3& from, const Vec3& to, const Stroke& stroke) = 0;
    /// A see-through copy of a node's shapes.
    virtual void addGhost(Slot slot, const Affine& paneFromNode, double opacity) = 0;
    virtual void addCallout(const Vec3& point, const QString& title, const QColor& color, const QString& detail) = 0;
    /// As the pane labels any node.
    virtual void addNodeLabel(Slot slot) = 0;

    /// A node's motion in the pane's frame.
    Motion motionOf(NodeId id) const;
    /// Draws those of the overlays whose nodes the pane shows.
    void draw(std::span<const Record> drawn);
};

/// The multiples of `stride` in an overlay's span round the present, in order. If there would be more than `most`, the
/// stride is multiplied.
std::vector<double> ticksAround(double present, const Record& overlay, double fps, double stride, int most);

} // namespace orrery
