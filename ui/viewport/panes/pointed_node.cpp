#include "ui/viewport/panes/pointed_node.h"

#include "core/view/picking.h"
#include "ui/viewport/picture/picture_builder.h"

#include <QMouseEvent>
#include <QWidget>

namespace orrery {

PointedNode::PointedNode(QWidget& canvas, PaneModel& model) : canvas_(canvas), model_(model) {
    canvas.installEventFilter(this);
    lookSoon_.setSingleShot(true);
    lookSoon_.setInterval(100);
    connect(&lookSoon_, &QTimer::timeout, this, &PointedNode::look);
}

bool PointedNode::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove && !static_cast<QMouseEvent*>(event)->buttons()) {
        pixel_ = toVec(static_cast<QMouseEvent*>(event)->position());
        lookSoon_.start();
    } else if (type == QEvent::MouseButtonPress || type == QEvent::Leave) {
        pixel_.reset();
        look();
    } else if (type == QEvent::Paint && pixel_ && !lookSoon_.isActive()) {
        // The scene may have moved under the pointer.
        lookSoon_.start();
    }
    return false;
}

void PointedNode::look() {
    NodeId found = worldId;
    if (pixel_ && model_.state().options[panes::labels] != Labelling::None) {
        if (const Result<PosedScene> posed = model_.posed()) {
            found = nodeAt(*posed, model_.projection(), *pixel_).value_or(worldId);
        }
    }
    if (std::exchange(id_, found) != found) {
        canvas_.update();
    }
}

} // namespace orrery
