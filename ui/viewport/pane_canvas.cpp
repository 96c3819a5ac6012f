#include "ui/viewport/pane_canvas.h"

#include "core/view/navigation.h"
#include "core/view/picking.h"
#include "ui/viewport/axes_compass.h"
#include "ui/viewport/stage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace orrery {
namespace {

/// A pane that takes longer than this over a smooth picture draws rough ones while it is in motion.
constexpr qint64 affordableMilliseconds = 10;

} // namespace

PaneCanvas::PaneCanvas(PaneModel& model, QWidget* parent) : QWidget(parent), model_(model) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(120, 80);
    setAccessibleName(tr("3D view"));

    const auto repaint = [this] { update(); };
    Workspace& workspace = model.workspace();
    connect(&model, &PaneModel::changed, this, repaint);
    connect(&workspace.document(), &Document::changed, this, repaint);
    connect(&workspace.selection(), &Selection::changed, this, repaint);
    connect(&workspace.clock(), &Clock::moved, this, repaint);
}

void PaneCanvas::setOtherFrames(std::set<NodeId> frames) {
    if (frames != otherFrames_) {
        otherFrames_ = std::move(frames);
        update();
    }
}

void PaneCanvas::resizeEvent(QResizeEvent*) {
    model_.setSize(toVec(size()));
}

void PaneCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Outcome painted = paintScene(painter);
    message_.clear();
    if (!painted) {
        painter.fillRect(rect(), Theme::current().viewport);
        message_ = painted.error();
    } else if (model_.workspace().scene().size() == 0) {
        message_ = tr("The scene is empty. Add a node with the Add menu or Shift+A, or open one of File ▸ Examples.");
    }
    paintMessage(painter, !painted);
}

Outcome PaneCanvas::paintScene(QPainter& painter) {
    const bool moving = model_.workspace().clock().isPlaying() || (gesture_ != Gesture::None && dragging_);
    const Edges edges = moving && smoothMilliseconds_ > affordableMilliseconds ? Edges::Rough : Edges::Smooth;
    QElapsedTimer stopwatch;
    stopwatch.start();
    return model_.sight().and_then([&](const Sight& sight) {
        const Projection projection = model_.projection();
        const AxesCompass compass(projection);
        const PanePainter::Options options{.theme = Theme::current(),
                                           .selection = model_.workspace().selection().ids(),
                                           .otherFrames = otherFrames_,
                                           .edges = edges,
                                           .reserved = {compass.rect()}};
        return painter_.paint(painter, sight, projection, model_.state(), options).map([&] {
            compass.paint(painter, options.theme, litDirection_);
            if (edges == Edges::Smooth) {
                // The first pictures include compiling shaders, so one slow picture only counts for a little.
                smoothMilliseconds_ = std::min<qint64>(stopwatch.elapsed(), smoothMilliseconds_ + 3);
            }
        });
    });
}

void PaneCanvas::paintMessage(QPainter& painter, bool isFailure) const {
    if (message_.isEmpty()) {
        return;
    }
    const Theme& theme = Theme::current();
    const int margin = std::max(20, (width() - 440) / 2);
    const QRect room = rect().adjusted(margin, 12, -margin, isFailure ? -12 : -44);
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap | (isFailure ? Qt::AlignVCenter : Qt::AlignBottom);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(painter.boundingRect(room, flags, message_).adjusted(-12, -8, 12, 8), 6, 6);
    painter.setPen(isFailure ? theme.warning : theme.text);
    painter.drawText(room, flags, message_);
}

void PaneCanvas::mousePressEvent(QMouseEvent* event) {
    const bool turnsView = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::AltModifier);
    if (event->button() == Qt::MiddleButton || (turnsView && event->modifiers().testFlag(Qt::ShiftModifier))) {
        gesture_ = Gesture::Pan;
    } else {
        gesture_ = turnsView ? Gesture::Orbit : Gesture::Select;
    }
    lastPosition_ = event->position();
    dragging_ = false;
}

void PaneCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_ == Gesture::None) {
        const std::optional<Vec3> direction = AxesCompass(model_.projection()).directionAt(event->position());
        if (std::exchange(litDirection_, direction) != direction) {
            update();
        }
        return;
    }
    const QPointF moved = event->position() - lastPosition_;
    dragging_ = dragging_ || moved.manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (!dragging_) {
        return;
    }
    lastPosition_ = event->position();
    if (gesture_ == Gesture::Orbit) {
        model_.setCamera(orbited(model_.projection(), toVec(moved)));
    } else if (gesture_ == Gesture::Pan) {
        model_.setCamera(panned(model_.projection(), toVec(moved)));
    }
}

void PaneCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(gesture_, Gesture::None) != Gesture::None && !dragging_) {
        click(*event);
    }
    update();
}

std::optional<NodeId> PaneCanvas::nodeUnder(const QPointF& point) const {
    for (const auto& [label, rect] : labels()) {
        if (label.node && rect.contains(point) && model_.workspace().scene().contains(*label.node)) {
            return label.node;
        }
    }
    const Result<Sight> sight = model_.sight();
    return sight ? nodeAt(*sight, model_.projection(), toVec(point)) : std::nullopt;
}

void PaneCanvas::click(const QMouseEvent& event) {
    if (const std::optional<Vec3> direction = AxesCompass(model_.projection()).directionAt(event.position())) {
        model_.lookFrom(*direction);
        return;
    }
    Selection& selection = model_.workspace().selection();
    const NodeId node = nodeUnder(event.position()).value_or(worldId);
    if (event.button() == Qt::RightButton) {
        if (!selection.contains(node)) {
            selection.set({node});
        }
        emit model_.workspace().nodeMenuRequested(event.globalPosition().toPoint());
    } else if (event.button() != Qt::LeftButton) {
        return;
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        selection.toggle(node);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        selection.change({node}, {node});
    } else {
        selection.set({node});
    }
}

void PaneCanvas::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 0.85;
    const Vec2 notches = toVec(QPointF(event->angleDelta())) / double(QWheelEvent::DefaultDeltasPerStep);
    const Projection projection = model_.projection();
    // Scrolling with two fingers is the only drag that every touchpad has.
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        model_.setCamera(panned(projection, notches * 30.0));
    } else {
        model_.setCamera(zoomed(projection, toVec(event->position()), std::pow(zoomPerNotch, notches.y)));
    }
}

bool PaneCanvas::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            model_.setCamera(zoomed(model_.projection(), toVec(pinch->position()), std::exp(-pinch->value())));
            return true;
        }
    }
    return QWidget::event(event);
}

} // namespace orrery
