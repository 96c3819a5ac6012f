#pragma once

#include "core/gizmo/route_marks.h"
#include "ui/viewport/panes/gesture.h"
#include "ui/viewport/panes/pane_model.h"

namespace orrery {

/// The points of the current node's path, or its position keys, in one pane: to choose, drag, add and remove.
class RouteHandles {
public:
    RouteHandles(QWidget& canvas, PaneModel& model) : canvas_(canvas), model_(model) {}

    /// For a new picture. Returns the parts of it that labels should keep clear of.
    std::vector<QRectF> layOut(const PosedScene& posed, const std::optional<Gizmo>& gizmo, bool withHint);
    void paint(QPainter& painter, bool isDragging) const;
    /// Says what the pointer is on. It goes over the gizmo.
    void paintPointed(QPainter& painter) const;

    void hover(const std::optional<Vec2>& pixel);
    bool isPointedAt() const { return pointed_.has_value(); }

    /// Null unless the press is on a point, or where one can be added.
    std::unique_ptr<Gesture> grab(const QMouseEvent& press);
    /// False if the click is not for the route.
    bool click(const QMouseEvent& release, bool isOnHandle);

private:
    std::optional<RouteMarks::Mark> markAt(const Vec2& pixel) const;
    /// The same, in the scene as it is and not as it was last painted.
    std::optional<RoutePoint> pointAt(const Vec2& pixel);
    QRectF hintRect() const;
    void openMenu(const RoutePoint& point, const QPoint& globalPosition);

    QWidget& canvas_;
    PaneModel& model_;

    /// As the last picture showed them.
    std::optional<RouteMarks> marks_;
    std::optional<Gizmo> gizmo_;
    double shownTick_ = 0;
    QString hint_;

    std::optional<Vec2> pointer_;
    std::optional<RouteMarks::Mark> pointed_;
    std::optional<RoutePoint> grabbed_;
};

} // namespace orrery
