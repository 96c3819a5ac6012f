#pragma once

#include "core/gizmo/gizmo_drag.h"
#include "ui/viewport/gesture.h"
#include "ui/viewport/pane_model.h"

namespace orrery {

/// Drags a handle of the gizmo, as one undo step. A number typed on the way sets the amount.
class HandleGesture : public Gesture {
public:
    HandleGesture(PaneModel& model, const Sight& sight, GizmoDrag drag, const Vec2& pixel);
    ~HandleGesture() override;

    void moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) override;
    bool takeKey(const QKeyEvent& event) override;
    bool finish() override;
    void paint(QPainter& painter) const override;

private:
    void show();

    PaneModel& model_;
    GizmoDrag drag_;
    Clock::Hold hold_;
    Vec2 pixel_;
    bool invertsSnap_ = false;
    QString typed_;
    /// Why the scene does not show what was last asked for.
    Outcome outcome_;
};

} // namespace orrery
