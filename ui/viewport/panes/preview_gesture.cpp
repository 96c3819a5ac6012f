#include "ui/viewport/panes/preview_gesture.h"

#include "core/edit/keyframe_edits.h"
#include "ui/viewport/panes/gizmo_painter.h"

namespace orrery {

namespace {

/// A joint may be set by a reach, whose target may be stepped.
bool mayDependOnSteps(const Rig& rig, NodeId id) {
    Slot slot = rig.slot(id);
    while (slot != worldSlot && rig.constraints(slot).empty() && rig.joints(slot).empty()) {
        slot = rig.parent(slot);
    }
    return slot != worldSlot;
}

} // namespace

PreviewGesture::PreviewGesture(PaneModel& model, const Vec2& pixel, const std::optional<HeldView>& heldView,
                               bool stopsTime)
    : model_(model), hold_(stopsTime ? model.workspace().clock().hold() : nullptr), pixel_(pixel) {
    model.holdView(heldView);
    Workspace& workspace = model.workspace();
    const auto isUnsure = std::bind_front(mayDependOnSteps, std::cref(workspace.compiled().rig()));
    if (isUnsure(model.state().frame(workspace.scene())) ||
        std::ranges::any_of(workspace.selection().ids(), isUnsure)) {
        startFromExactSteps();
    }
}

/// Each move is solved against the scene as it was, and the guess for that is exact if it starts from exact steps.
void PreviewGesture::startFromExactSteps() {
    if (!std::exchange(isExact_, true)) {
        // Compiling the scene is what begins a guess.
        model_.workspace().compiled().evaluator();
        model_.workspace().exactSteps().finishHere();
    }
}

PreviewGesture::~PreviewGesture() {
    model_.workspace().document().cancelPreview();
    model_.holdView(std::nullopt);
}

void PreviewGesture::moveTo(const Vec2& pixel, Qt::KeyboardModifiers modifiers) {
    pixel_ = pixel;
    invertsSnap_ = modifiers.testFlag(Qt::ControlModifier);
    show();
}

bool PreviewGesture::takeKey(const QKeyEvent& event) {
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

void PreviewGesture::setTyped(const QString& text) {
    typed_ = text;
    show();
}

void PreviewGesture::show() {
    Workspace& workspace = model_.workspace();
    Document& document = workspace.document();
    const bool snaps = workspace.tools()[tools::snap] != invertsSnap_;
    if (snaps && workspace.tools()[tools::snapToNodes]) {
        document.cancelPreview();
        startFromExactSteps();
    }
    outcome_ = document.preview(title(), [&] {
        return edits(pixel_, snaps, typed_).and_then([&](const std::vector<ValueEdit>& found) {
            return document.setValues(title(), asKeyframeEdits(document.scene(), workspace.clock().moment(), found));
        });
    });
}

bool PreviewGesture::finish() {
    model_.workspace().report(outcome_);
    model_.workspace().document().commitPreview();
    return outcome_.has_value();
}

void PreviewGesture::paint(QPainter& painter) const {
    paintHandles(painter);
    QString text = outcome_ ? amountInWords() : outcome_.error();
    if (!typed_.isEmpty()) {
        text = QStringLiteral("%1|").arg(typed_) + (outcome_ ? QStringLiteral("   →   ") + text : QString());
    }
    paintNote(painter, pixel_, text, model_.projection().size(), !outcome_);
}

} // namespace orrery
