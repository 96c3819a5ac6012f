#include "ui/viewport/panes/edit_gestures.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/panes/gizmo_painter.h"

namespace orrery {

HandleGesture::HandleGesture(PaneModel& model, const PosedScene& posed, GizmoDrag drag, const Vec2& pixel)
    : PreviewGesture(model, pixel, drag.heldView(),
                     model.workspace().clock().isPlaying() &&
                         drag.needsStillTime(model.workspace().compiled(), model.state(), posed)),
      drag_(std::move(drag)) {}

Result<std::vector<ValueEdit>> HandleGesture::edits(const Vec2& pixel, bool snaps, const QString& typed) {
    return model()
        .posed()
        .and_then([&](const PosedScene& posed) {
            drag_.moveTo(pixel, snaps, posed);
            return typed.isEmpty() ? Outcome() : drag_.type(typed);
        })
        .and_then([&] { return drag_.edits(model().workspace().scene()); });
}

void HandleGesture::paintHandles(QPainter& painter) const {
    paintDrag(painter, drag_);
}

JointGesture::JointGesture(PaneModel& model, JointTracker tracker, const Vec2& pixel)
    : PreviewGesture(model, pixel, tracker.heldView(), true), tracker_(std::move(tracker)) {}

QString JointGesture::inWords(const JointTracker& tracker, Workspace& workspace) {
    const Notation notation = notationOf(tracker.record(), workspace.tools()[tools::angles]);
    return joint::shownName(workspace.scene(), tracker.address()) + QStringLiteral("  ") +
           significantNumber(notation.shown(tracker.value())) + notation.unit();
}

QString JointGesture::title() const {
    return Text::tr("Move the joint \"%1\"").arg(joint::shownName(model().workspace().scene(), tracker_.address()));
}

Result<std::vector<ValueEdit>> JointGesture::edits(const Vec2& pixel, bool snaps, const QString& typed) {
    const Record& options = model().workspace().tools().values();
    tracker_.moveTo(pixel, snaps ? &options : nullptr);
    const Result<double> value =
        typed.isEmpty() ? tracker_.value() : notationOf(tracker_.record(), options[tools::angles]).read(typed);
    return value.map([this](double wanted) {
        tracker_.set(wanted);
        return std::vector<ValueEdit>{{tracker_.address(), &joint::value, tracker_.value()}};
    });
}

void JointGesture::paintHandles(QPainter& painter) const {
    paintJoint(painter, tracker_);
}

} // namespace orrery
