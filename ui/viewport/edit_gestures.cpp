#include "ui/viewport/edit_gestures.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/gizmo_painter.h"

namespace orrery {

HandleGesture::HandleGesture(PaneModel& model, const Sight& sight, GizmoDrag drag, const Vec2& pixel)
    : PreviewGesture(model, pixel, drag.heldView(),
                     model.workspace().clock().isPlaying() &&
                         drag.needsStillTime(model.workspace().compiled(), model.state(), sight)),
      drag_(std::move(drag)) {}

Result<std::vector<ValueEdit>> HandleGesture::edits(const Vec2& pixel, bool snaps, const QString& typed) {
    return model()
        .sight()
        .and_then([&](const Sight& sight) {
            drag_.moveTo(pixel, snaps, sight);
            return typed.isEmpty() ? Outcome() : drag_.type(typed);
        })
        .and_then([&] { return drag_.edits(model().workspace().scene()); });
}

void HandleGesture::paintHandles(QPainter& painter) const {
    paintDrag(painter, drag_);
}

JointGesture::JointGesture(PaneModel& model, JointPull pull, const Vec2& pixel)
    : PreviewGesture(model, pixel, pull.heldView(), true), pull_(std::move(pull)) {}

QString JointGesture::inWords(const JointPull& pull, Workspace& workspace) {
    const Notation notation = notationOf(pull.record(), workspace.tools()[tools::angles]);
    return joint::shownName(workspace.scene(), pull.address()) + QStringLiteral("  ") +
           significantNumber(notation.shown(pull.value())) + notation.unit();
}

QString JointGesture::title() const {
    return Text::tr("Move the joint \"%1\"").arg(joint::shownName(model().workspace().scene(), pull_.address()));
}

Result<std::vector<ValueEdit>> JointGesture::edits(const Vec2& pixel, bool snaps, const QString& typed) {
    const Record& options = model().workspace().tools().values();
    pull_.moveTo(pixel, snaps ? &options : nullptr);
    const Result<double> value =
        typed.isEmpty() ? pull_.value() : notationOf(pull_.record(), options[tools::angles]).read(typed);
    return value.map([this](double wanted) {
        pull_.set(wanted);
        return std::vector<ValueEdit>{{pull_.address(), &joint::value, pull_.value()}};
    });
}

void JointGesture::paintHandles(QPainter& painter) const {
    paintJoint(painter, pull_);
}

} // namespace orrery
