#pragma once

#include "ui/viewport/panes/gesture.h"
#include "ui/viewport/panes/pane_model.h"

namespace orrery {

/// Orbits or pans.
class CameraGesture : public Gesture {
public:
    using Motion = Camera (*)(const Projection& projection, const Vec2& pixels);

    CameraGesture(PaneModel& model, Motion motion, const Vec2& pixel) : model_(model), motion_(motion), last_(pixel) {}

    void moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) override;

private:
    PaneModel& model_;
    Motion motion_;
    Vec2 last_;
};

/// Selects what a box touches. With Shift it adds to the selection, and with Ctrl it toggles.
class BoxGesture : public Gesture {
public:
    BoxGesture(PaneModel& model, const Vec2& pixel) : model_(model), corner_(pixel), opposite_(pixel) {}

    void moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) override;
    bool finish() override;
    void paint(QPainter& painter) const override;

private:
    PaneModel& model_;
    Vec2 corner_;
    Vec2 opposite_;
    Qt::KeyboardModifiers modifiers_;
};

} // namespace orrery
