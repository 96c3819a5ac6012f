#include "ui/widgets/jump_slider.h"

#include <QMouseEvent>
#include <QStyle>

namespace orrery {

void JumpSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setSliderDown(true);
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->position().toPoint().x() - handle / 2,
                                                 width() - handle));
        QSlider::mousePressEvent(event);
    }
}

void JumpSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    setSliderDown(false);
}

void JumpSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace orrery
