#pragma once

#include "core/gizmo/gizmo_drag.h"
#include "core/gizmo/joint_tracker.h"
#include "ui/viewport/panes/preview_gesture.h"

namespace orrery {

/// Drags a handle of the gizmo.
class HandleGesture : public PreviewGesture {
public:
    HandleGesture(PaneModel& model, const PosedScene& posed, GizmoDrag drag, const Vec2& pixel);

private:
    QString title() const override { return drag_.title(model().workspace().scene()); }
    Result<std::vector<ValueEdit>> edits(const Vec2& pixel, bool snaps, const QString& typed) override;
    QString amountInWords() const override { return drag_.amountInWords(); }
    void paintHandles(QPainter& painter) const override;

    GizmoDrag drag_;
};

/// Drags a joint by a shape that it moves.
class JointGesture : public PreviewGesture {
public:
    JointGesture(PaneModel& model, JointTracker tracker, const Vec2& pixel);

    /// "elbow 30°"
    static QString inWords(const JointTracker& tracker, Workspace& workspace);

private:
    QString title() const override;
    Result<std::vector<ValueEdit>> edits(const Vec2& pixel, bool snaps, const QString& typed) override;
    QString amountInWords() const override { return inWords(tracker_, model().workspace()); }
    void paintHandles(QPainter& painter) const override;

    JointTracker tracker_;
};

} // namespace orrery
