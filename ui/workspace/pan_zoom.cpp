#include "ui/workspace/pan_zoom.h"

#include <QWheelEvent>

namespace orrery {

PanZoom::PanZoom(QWidget& widget, Pan pan, Zoom zoom) : QObject(&widget), pan_(std::move(pan)), zoom_(std::move(zoom)) {
    widget.installEventFilter(this);
}

void PanZoom::addTo(QWidget& widget, TimeRange& range, const std::function<TimeAxis()>& axis) {
    const auto pan = [&range, axis](const QPointF& pixels) { range.pan(-pixels.x() / axis().pixelsPerTick()); };
    new PanZoom(widget, pan, [&range, axis](const QPointF& at, double factor, Qt::KeyboardModifiers) {
        range.zoom(axis().tickAt(at.x()), factor);
    });
    connect(&range, &TimeRange::changed, &widget, [&widget] { widget.update(); });
}

bool PanZoom::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoom_(pinch->position(), std::exp(-pinch->value()), pinch->modifiers());
        }
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return dragMiddle(*static_cast<QMouseEvent*>(event));
    default:
        return false;
    }
}

void PanZoom::turnWheel(const QWheelEvent& event) {
    constexpr double pixelsPerNotch = 60;
    constexpr double factorPerNotch = 0.8;
    const QPointF notches = QPointF(event.angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event.buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    if (std::abs(notches.x()) > std::abs(notches.y())) {
        pan_({notches.x() * pixelsPerNotch, 0});
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        pan_({notches.y() * pixelsPerNotch, 0});
    } else {
        zoom_(event.position(), std::pow(factorPerNotch, notches.y()), event.modifiers());
    }
}

bool PanZoom::dragMiddle(const QMouseEvent& event) {
    const QPointF moved = event.position() - std::exchange(lastPoint_, event.position());
    if (event.type() == QEvent::MouseMove && event.buttons() == Qt::MiddleButton) {
        pan_(moved);
        return true;
    }
    return event.button() == Qt::MiddleButton;
}

} // namespace orrery
