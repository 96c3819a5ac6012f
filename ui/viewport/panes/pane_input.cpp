#include "ui/viewport/panes/pane_input.h"

#include "core/scene/instance.h"
#include "core/view/navigation.h"
#include "core/view/picking.h"
#include "ui/viewport/panes/axes_compass.h"
#include "ui/viewport/panes/edit_gestures.h"
#include "ui/viewport/panes/gizmo_painter.h"
#include "ui/viewport/panes/view_gestures.h"
#include "ui/viewport/picture/picture_builder.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

namespace orrery {

namespace {

constexpr double zoomPerNotch = 0.85;
constexpr double pixelsPerKey = 20;
constexpr double aimPixelsPerKey = 5;

bool isEnter(const QKeyEvent& event) {
    return event.type() == QEvent::KeyPress && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

Vec2 arrowOf(const QKeyEvent& event) {
    const int key = event.key();
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

PaneInput::PaneInput(QWidget& canvas, PaneModel& model, const std::vector<PlacedLabel>& labels)
    : canvas_(canvas), model_(model), labels_(labels), aim_(model) {
    canvas.installEventFilter(this);
    connect(&model.workspace().document(), &Document::aboutToChange, this, &PaneInput::endGesture);
}

PaneInput::~PaneInput() = default;

bool PaneInput::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture && !gesture_) {
            model_.setCamera(zoomed(model_.projection(), toVec(pinch->position()), std::exp(-pinch->value())));
        }
        return true;
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        hover(std::nullopt, {});
        return false;
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        endGesture();
        return false;
    default:
        return false;
    }
}

void PaneInput::paint(QPainter& painter, const PosedScene& posed, const std::optional<Gizmo>& gizmo) {
    gizmo_ = gizmo;
    shownTick_ = posed.moment.tick;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    route_.paint(painter, dragging_);
    if (gizmo && !typed_.isActive() && !(holdsHandle_ && dragging_)) {
        litHandle_ = hovered_ && !dragging_ && !route_.isPointedAt() ? gizmo->handleAt(*hovered_) : std::nullopt;
        paintGizmo(painter, *gizmo, litHandle_);
    }
    if (typed_.isActive()) {
        typed_.paint(painter);
    } else if (dragging_) {
        gesture_->paint(painter);
    } else if (route_.isPointedAt()) {
        route_.paintPointed(painter);
    } else {
        aim_.paint(painter, posed);
        const std::optional<JointTracker> tracker =
            hovered_ && !(gizmo && litHandle_) ? jointAt(*hovered_) : std::nullopt;
        showsJoint_ = tracker.has_value();
        if (tracker) {
            paintJoint(painter, *tracker);
            paintNote(painter, *hovered_, JointGesture::inWords(*tracker, model_.workspace()),
                      model_.projection().size());
        }
    }
    painter.restore();
}

void PaneInput::press(const QMouseEvent& event) {
    if (gesture_) {
        // A second button cancels.
        endGesture();
        return;
    }
    button_ = event.button();
    pressed_ = toVec(event.position());
    const bool turnsView = button_ == Qt::RightButton || event.modifiers().testFlag(Qt::AltModifier);
    if (turnsView || button_ != Qt::LeftButton) {
        const bool pans = !turnsView || button_ == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier);
        gesture_ = std::make_unique<CameraGesture>(model_, pans ? panned : orbited, pressed_);
    } else if (gesture_ = route_.grab(event); gesture_) {
        holdsHandle_ = true;
    } else if (gesture_ = grabHandle(pressed_); gesture_) {
        holdsHandle_ = true;
    } else if (std::optional<JointTracker> tracker = jointAt(pressed_);
               tracker && event.modifiers() == Qt::NoModifier) {
        model_.workspace().document().commitPreview();
        gesture_ = std::make_unique<JointGesture>(model_, std::move(*tracker), pressed_);
        holdsHandle_ = true;
    } else {
        gesture_ = std::make_unique<BoxGesture>(model_, pressed_);
    }
    keys_.emplace([this](const QKeyEvent& key) { takeKeyInGesture(key); });
}

std::unique_ptr<Gesture> PaneInput::grabHandle(const Vec2& pixel) {
    Workspace& workspace = model_.workspace();

    if (workspace.clock().isPlaying() && gizmo_ && gizmo_->handleAt(pixel)) {
        // The clock has run on since the picture that was aimed at.
        workspace.clock().seek(shownTick_);
    }
    const Result<PosedScene> posed = model_.posed();
    const std::optional<Gizmo> gizmo = posed ? model_.gizmo(*posed) : std::nullopt;
    const std::optional<Handle> handle = gizmo ? gizmo->handleAt(pixel) : std::nullopt;
    if (!handle) {
        return nullptr;
    }
    workspace.document().commitPreview();
    Result<GizmoDrag> drag =
        GizmoDrag::start(*gizmo, *handle, pixel, *posed, workspace.selection().ids(), workspace.tools().values());
    if (!drag) {
        emit workspace.refused(drag.error());
        return nullptr;
    }
    return std::make_unique<HandleGesture>(model_, *posed, std::move(*drag), pixel);
}

std::optional<JointTracker> PaneInput::jointAt(const Vec2& pixel) const {
    const Tool tool = model_.workspace().tools()[tools::tool];
    if ((tool != Tool::Move && tool != Tool::Rotate) || model_.workspace().compiled().rig().joints().empty()) {
        return std::nullopt;
    }
    const Result<PosedScene> posed = model_.posed();
    return posed ? JointTracker::at(*posed, model_.projection(), pixel) : std::nullopt;
}

void PaneInput::move(const QMouseEvent& event) {
    const Vec2 pixel = toVec(event.position());
    hover(pixel, event.modifiers());
    dragging_ = dragging_ || (gesture_ && glm::distance(pixel, pressed_) >= QApplication::startDragDistance() / 2.5);
    if (dragging_) {
        gesture_->moveTo(pixel, event.modifiers());
        canvas_.update();
    }
}

void PaneInput::hover(const std::optional<Vec2>& pixel, Qt::KeyboardModifiers modifiers) {
    hovered_ = pixel;
    aim_.aimAt(pixel, modifiers);
    route_.hover(pixel);
    const auto direction = pixel ? AxesCompass(model_.projection()).directionAt(toPoint(*pixel)) : std::nullopt;
    const auto handle = pixel && gizmo_ ? gizmo_->handleAt(*pixel) : std::nullopt;
    if (direction != litDirection_ || handle != litHandle_ || aim_.isActive() || showsJoint_ ||
        (pixel && !gesture_ && jointAt(*pixel))) {
        litDirection_ = direction;
        litHandle_ = handle;
        canvas_.update();
    }
}

void PaneInput::release(const QMouseEvent& event) {
    if (!gesture_ || event.button() != button_) {
        return;
    }
    const bool isClick = !dragging_;
    const bool isOnHandle = holdsHandle_;
    if (dragging_) {
        gesture_->finish();
    }
    endGesture();
    if (isClick) {
        click(event, isOnHandle);
    }
}

void PaneInput::takeKeyInGesture(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape || (isEnter(event) && dragging_ && gesture_->finish())) {
        endGesture();
    } else if (gesture_->takeKey(event) && event.key() != Qt::Key_Control) {
        dragging_ = true;
    }
    canvas_.update();
}

void PaneInput::endGesture() {
    if (gesture_) {
        dragging_ = holdsHandle_ = false;
        keys_.reset();
        gesture_.reset();
        canvas_.update();
    }
}

std::optional<NodeId> PaneInput::nodeUnder(const QPointF& point, NodeId pickedLast) const {
    for (const auto& [label, rect] : labels_) {
        if (label.node && rect.contains(point) && model_.workspace().scene().contains(*label.node)) {
            return label.node;
        }
    }
    const Result<PosedScene> posed = model_.posed();
    if (const std::optional<NodeId> rider = posed ? riderAt(*posed, model_.projection(), toVec(point)) : std::nullopt) {
        return rider;
    }
    return posed ? nodeAt(*posed, model_.projection(), toVec(point), pickedLast) : std::nullopt;
}

void PaneInput::click(const QMouseEvent& event, bool isOnHandle) {
    if (const std::optional<Vec3> direction = AxesCompass(model_.projection()).directionAt(event.position())) {
        model_.lookFrom(*direction);
        return;
    }
    if (route_.click(event, isOnHandle)) {
        return;
    }
    Selection& selection = model_.workspace().selection();
    const bool isPlain = event.button() == Qt::LeftButton && !event.modifiers();
    const NodeId node =
        instance::pickedFor(model_.workspace().scene(),
                            nodeUnder(event.position(), isPlain ? selection.current() : worldId).value_or(worldId),
                            selection.current(), isPlain);
    if (event.button() == Qt::RightButton) {
        if (!selection.contains(node)) {
            selection.set({node});
        }
        emit model_.workspace().nodeMenuRequested(event.globalPosition().toPoint());
    } else if (event.button() != Qt::LeftButton || (isOnHandle && node == worldId)) {
        return;
    } else if (aim_.isActive()) {
        aim_.aimAt(toVec(event.position()), event.modifiers());
        aim_.attach();
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        selection.toggle(node);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        selection.change({node}, {node});
    } else {
        selection.set({node});
    }
}

void PaneInput::turnWheel(const QWheelEvent& event) {
    if (holdsHandle_) {
        return;
    }
    const Vec2 notches = toVec(QPointF(event.angleDelta())) / double(QWheelEvent::DefaultDeltasPerStep);
    const Projection projection = model_.projection();
    // Scrolling with two fingers is the only drag that every touchpad has.
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        model_.setCamera(panned(projection, notches * 30.0));
    } else {
        model_.setCamera(zoomed(projection, toVec(event.position()), std::pow(zoomPerNotch, notches.y)));
    }
}

bool PaneInput::pressKey(const QKeyEvent& event) {
    const Projection projection = model_.projection();
    const Vec2 arrow = arrowOf(event);
    const int zoom = (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal) - (event.key() == Qt::Key_Minus);
    if (aim_.isActive() && (arrow != Vec2(0) || isEnter(event))) {
        aim_.aimBy(arrow * aimPixelsPerKey, event.modifiers());
        if (isEnter(event)) {
            aim_.attach();
        }
        canvas_.update();
    } else if (arrow != Vec2(0)) {
        model_.setCamera(
            (event.modifiers().testFlag(Qt::ControlModifier) ? panned : orbited)(projection, -arrow * pixelsPerKey));
    } else if (zoom != 0) {
        model_.setCamera(zoomed(projection, projection.size() / 2.0, std::pow(zoomPerNotch, zoom)));
    } else if (event.key() == Qt::Key_Menu || event.keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        emit model_.workspace().nodeMenuRequested(canvas_.mapToGlobal(canvas_.rect().center()));
    } else {
        return false;
    }
    return true;
}

} // namespace orrery
