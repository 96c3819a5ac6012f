#pragma once

#include "ui/viewport/panes/pane_model.h"

class QPainter;

namespace orrery {

/// The Attach tool in one pane: it aims at a surface with the pointer or the arrow keys.
class AttachAim {
public:
    explicit AttachAim(PaneModel& model) : model_(model) {}

    /// The tool is chosen, and there is something to attach.
    bool isActive() const;

    void aimAt(const std::optional<Vec2>& pixel, Qt::KeyboardModifiers modifiers);
    /// From the middle of the picture, if it aims at nothing yet.
    void aimBy(const Vec2& pixels, Qt::KeyboardModifiers modifiers);

    /// Attaches the selection where it aims, and goes back to the Move tool.
    void attach();

    void paint(QPainter& painter, const PosedScene& posed) const;

private:
    std::optional<Reparenter::AttachPoint> spot(const PosedScene& posed) const;

    PaneModel& model_;
    std::optional<Vec2> pixel_;
    bool invertsSnap_ = false;
};

} // namespace orrery
