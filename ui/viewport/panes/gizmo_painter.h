#pragma once

#include "core/edit/reparent.h"
#include "core/gizmo/gizmo_drag.h"
#include "core/gizmo/joint_tracker.h"

#include <QRectF>

class QPainter;

namespace orrery {

/// These paint over a pane's picture, in the current theme.

void paintGizmo(QPainter& painter, const Gizmo& gizmo, const std::optional<Handle>& lit);

/// The parts of the picture that its handles cover.
std::vector<QRectF> roomOf(const Gizmo& gizmo);

/// The handle that is held, where the drag has taken it, and how far that is.
void paintDrag(QPainter& painter, const GizmoDrag& drag);

/// A ring that lies on the surface, and its normal.
void paintSpot(QPainter& painter, const Reparenter::AttachPoint& spot, const PosedScene& posed,
               const Projection& projection);

/// A text on a plate beside the pointer, kept inside a picture of this size.
void paintNote(QPainter& painter, const Vec2& pixel, const QString& text, const Vec2& size, bool isProblem = false);

/// The way that the grabbed point can go.
void paintJoint(QPainter& painter, const JointTracker& tracker);

} // namespace orrery
