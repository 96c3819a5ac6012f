#pragma once

#include "core/edit/arm_move.h"
#include "core/gizmo/handle_tracker.h"

namespace orrery {

/// One drag of a handle: what the pointer, snapping or a typed number asks for, and the edits that do it.
class GizmoDrag {
public:
    /// It takes the selected nodes that are not locked.
    static Result<GizmoDrag> start(const Gizmo& gizmo, const Handle& handle, const Vec2& pixel, const PosedScene& posed,
                                   std::vector<NodeId> selection, const Record& tools);

    /// Where the nodes are to snap to is taken from `posed`.
    void moveTo(const Vec2& pixel, bool snaps, const PosedScene& posed);
    /// Sets the amount: a distance, an angle, a factor or a size. Off an axis, a distance is along the way dragged.
    Outcome type(const QString& text);

    /// The scene must be as it was at the start.
    Result<std::vector<ValueEdit>> edits(const Scene& scene);
    QString title(const Scene& scene) const;
    /// "x 1.5", "30°" or "×2", and for an arm some more lines on how that has gone.
    QString amountInWords() const;

    /// Set if the drag takes the pane's own frame along.
    const std::optional<HeldView>& heldView() const { return heldView_; }
    /// True if the animation would take the handle from under the pointer, so that time has to stand still.
    bool needsStillTime(const CompiledScene& compiled, const PaneState& pane, const PosedScene& posed) const;

    const Gizmo& gizmo() const { return gizmo_; }
    const Handle& handle() const { return handle_; }
    const Vec3& shift() const { return shift_; }
    double degrees() const { return degrees_; }
    double grabbedDegrees() const { return tracker_.grabbedDegrees(); }
    double factor() const { return factor_; }
    /// The origin that the drag has caught on, in the pane's frame.
    const std::optional<Vec3>& caught() const { return caught_; }
    /// What the last edits have left arms short of, with the points in the pane's frame.
    const std::vector<ArmMove::Gap>& gaps() const { return gaps_; }

private:
    GizmoDrag(const Gizmo& gizmo, const Handle& handle, const Vec2& pixel, SelectionTransform selectionTransform,
              Record tools);

    /// 1 for each axis along which the handle moves, and else 0.
    Vec3 freedom() const;
    std::vector<ValueEdit> withArmsMoved(std::vector<ValueEdit> edits, const Vec3& shift, double degrees);
    QString motionInWords() const;
    /// Where the held point is now.
    Vec3 pointPlace() const;
    void setSize(double size);
    void snapShift(const Vec2& pixel, const PosedScene& posed);
    std::optional<Vec3> originNear(const Vec2& pixel, const PosedScene& posed) const;

    Gizmo gizmo_;
    Handle handle_;
    HandleTracker tracker_;
    SelectionTransform selectionTransform_;
    Record tools_;
    std::optional<HeldView> heldView_;
    /// The held nodes that are moved by joints.
    std::vector<ArmMove> arms_;
    Affine paneFromWorld_;
    std::vector<ArmMove::Gap> gaps_;

    bool isTyped_ = false;
    Vec3 shift_{0.0};
    double degrees_ = 0;
    double factor_ = 1;
    /// For the Size tool: what the handle sets, and to what.
    std::optional<Dimension> dimension_;
    double size_ = 0;
    std::optional<Vec3> caught_;
};

} // namespace orrery
