#pragma once

#include "ui/workspace/time_range.h"

#include <QWidget>

namespace orrery {

/// Gives a widget the panes' ways of looking around. The wheel or a pinch zooms toward the pointer. A middle-drag, a
/// sideways scroll or Shift with the wheel pans.
class PanZoom : public QObject {
public:
    /// The picture follows the hand by this much.
    using Pan = std::function<void(const QPointF& pixels)>;
    /// A factor below 1 shows less.
    using Zoom = std::function<void(const QPointF& at, double factor, Qt::KeyboardModifiers modifiers)>;

    PanZoom(QWidget& widget, Pan pan, Zoom zoom);

    /// For a widget that has only time to look along.
    static void addTo(QWidget& widget, TimeRange& range, const std::function<TimeAxis()>& axis);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void turnWheel(const QWheelEvent& event);
    bool dragMiddle(const QMouseEvent& event);

    Pan pan_;
    Zoom zoom_;
    QPointF lastPoint_;
};

} // namespace orrery
