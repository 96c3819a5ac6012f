#include "ui/viewport/handle_gesture.h"

#include "ui/viewport/gizmo_painter.h"

namespace orrery {

HandleGesture::HandleGesture(PaneModel& model, const Sight& sight, GizmoDrag drag, const Vec2& pixel)
    : model_(model), drag_(std::move(drag)), pixel_(pixel) {
    Workspace& workspace = model.workspace();
    if (workspace.clock().isPlaying() && drag_.needsStillTime(workspace.compiled(), model.state(), sight)) {
        hold_ = workspace.clock().hold();
    }
    model.holdView(drag_.heldView());
}

HandleGesture::~HandleGesture() {
    model_.workspace().document().cancelPreview();
    model_.holdView(std::nullopt);
}

void HandleGesture::moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    pixel_ = pixel;
    invertsSnap_ = modifiers.testFlag(Qt::ControlModifier);
    show();
}

bool HandleGesture::takeKey(const QKeyEvent& event) {
    const bool isPress = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Control) {
        invertsSnap_ = isPress;
    } else if (isPress && event.key() == Qt::Key_Backspace) {
        typed_.chop(1);
    } else if (isPress && !event.text().trimmed().isEmpty() && event.text().front().isPrint()) {
        typed_ += event.text();
    } else {
        return false;
    }
    show();
    return true;
}

void HandleGesture::show() {
    Workspace& workspace = model_.workspace();
    Document& document = workspace.document();
    const QString title = drag_.title(document.scene());
    outcome_ = document.preview(title, [&] {
        return model_.sight()
            .and_then([&](const Sight& sight) {
                drag_.moveTo(pixel_, workspace.tools()[tools::snap] != invertsSnap_, sight);
                return typed_.isEmpty() ? Outcome() : drag_.type(typed_);
            })
            .and_then([&] { return drag_.edits(document.scene()); })
            .and_then([&](std::vector<ValueEdit> edits) { return document.setValues(title, std::move(edits)); });
    });
}

bool HandleGesture::finish() {
    model_.workspace().report(outcome_);
    model_.workspace().document().commitPreview();
    return outcome_.has_value();
}

void HandleGesture::paint(QPainter& painter) const {
    paintDrag(painter, drag_);
    QString text = outcome_ ? drag_.amountInWords() : outcome_.error();
    if (!typed_.isEmpty()) {
        text = QStringLiteral("%1|").arg(typed_) + (outcome_ ? QStringLiteral("   →   ") + text : QString());
    }
    paintNote(painter, pixel_, text, model_.projection().size(), !outcome_);
}

} // namespace orrery
