#pragma once

#include <QSlider>

namespace orrery {

/// A press takes the handle to the pointer, and the wheel scrolls past.
class JumpSlider : public QSlider {
public:
    JumpSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace orrery
