#pragma once

#include "core/gizmo/gizmo.h"
#include "core/gizmo/joint_tracker.h"
#include "ui/viewport/panes/attach_aim.h"
#include "ui/viewport/panes/gesture.h"
#include "ui/viewport/panes/route_handles.h"
#include "ui/viewport/panes/typed_transform.h"
#include "ui/viewport/picture/labels.h"
#include "ui/widgets/key_capture.h"

namespace orrery {

/// The pointer's and the keys' work in a pane's canvas, and what that adds to the picture.
class PaneInput : public QObject {
public:
    /// `labels` are those of the canvas's last picture.
    PaneInput(QWidget& canvas, PaneModel& model, const std::vector<PlacedLabel>& labels);
    ~PaneInput() override;

    bool isDragging() const { return dragging_; }
    const std::optional<Vec3>& litDirection() const { return litDirection_; }
    RouteHandles& route() { return route_; }

    /// Paints the gizmo, or the gesture that is under way.
    void paint(QPainter& painter, const PosedScene& posed, const std::optional<Gizmo>& gizmo);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    std::unique_ptr<Gesture> grabHandle(const Vec2& pixel);
    std::optional<JointTracker> jointAt(const Vec2& pixel) const;
    void move(const QMouseEvent& event);
    void hover(const std::optional<Vec2>& pixel, Qt::KeyboardModifiers modifiers);
    void release(const QMouseEvent& event);
    void takeKeyInGesture(const QKeyEvent& event);
    void endGesture();

    void click(const QMouseEvent& event, bool isOnHandle);
    std::optional<NodeId> nodeUnder(const QPointF& point, NodeId pickedLast) const;
    void turnWheel(const QWheelEvent& event);
    bool pressKey(const QKeyEvent& event);

    QWidget& canvas_;
    PaneModel& model_;
    const std::vector<PlacedLabel>& labels_;
    AttachAim aim_;
    RouteHandles route_{canvas_, model_};
    TypedTransform typed_{canvas_, model_};

    /// As the last picture showed them.
    std::optional<Gizmo> gizmo_;
    double shownTick_ = 0;
    std::optional<Handle> litHandle_;
    std::optional<Vec3> litDirection_;
    std::optional<Vec2> hovered_;
    bool showsJoint_ = false;

    std::unique_ptr<Gesture> gesture_;
    std::optional<KeyCapture> keys_;
    Qt::MouseButton button_ = Qt::NoButton;
    Vec2 pressed_{0.0};
    bool holdsHandle_ = false;
    /// The pointer has gone far enough since the press for this to be a drag and not a click.
    bool dragging_ = false;
};

} // namespace orrery
