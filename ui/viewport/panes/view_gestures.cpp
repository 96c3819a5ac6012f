#include "ui/viewport/panes/view_gestures.h"

#include "core/view/picking.h"
#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

namespace orrery {

void CameraGesture::moveTo(const Vec2& pixel, Qt::KeyboardModifiers) {
    model_.setCamera(motion_(model_.projection(), pixel - std::exchange(last_, pixel)));
}

void BoxGesture::moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    opposite_ = pixel;
    modifiers_ = modifiers;
}

bool BoxGesture::finish() {
    const Result<PosedScene> posed = model_.posed();
    const std::vector<NodeId> boxed =
        posed ? nodesInBox(*posed, model_.projection(), corner_, opposite_) : std::vector<NodeId>();
    Selection& selection = model_.workspace().selection();
    if (modifiers_.testFlag(Qt::ControlModifier)) {
        std::vector<NodeId> added = boxed;
        std::erase_if(added, [&](NodeId id) { return selection.contains(id); });
        selection.change(boxed, added);
    } else if (modifiers_.testFlag(Qt::ShiftModifier)) {
        selection.change({}, boxed);
    } else {
        selection.set(boxed);
    }
    return true;
}

void BoxGesture::paint(QPainter& painter) const {
    if (corner_ != opposite_) {
        painter.setPen(Theme::current().accent);
        painter.setBrush(withAlpha(Theme::current().accent, 0.15));
        painter.drawRect(QRectF(toPoint(corner_), toPoint(opposite_)).normalized().translated(0.5, 0.5));
    }
}

} // namespace orrery
