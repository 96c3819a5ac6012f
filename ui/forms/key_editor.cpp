#include "ui/forms/key_editor.h"

#include "core/scene/input.h"
#include "ui/widgets/plain_text.h"

#include <QKeyEvent>

namespace orrery {

KeyEditor::KeyEditor(Binding& binding) : binding_(binding) {
    setProperty("role", "field");
    setToolTip(tr("Click, and press a key. Backspace takes the key away"));
    connect(this, &QPushButton::clicked, this, [this] {
        setFocus();
        capture_.emplace([this](const QKeyEvent& event) { take(event); });
        refresh();
    });
    connect(&binding, &Binding::changed, this, &KeyEditor::refresh);
}

void KeyEditor::take(const QKeyEvent& event) {
    const int key = event.key();
    if (event.type() != QEvent::KeyPress || event.isAutoRepeat() || chordNamed(chordName(key)) != key) {
        return;
    }
    capture_.reset();
    if (key != Qt::Key_Escape && key != Qt::Key_Tab) {
        binding_.set(key == Qt::Key_Backspace || key == Qt::Key_Delete ? 0 : key);
    }
    refresh();
}

void KeyEditor::focusOutEvent(QFocusEvent* event) {
    if (capture_) {
        capture_.reset();
        setText(shown_);
    }
    QPushButton::focusOutEvent(event);
}

void KeyEditor::refresh() {
    const std::optional<int> key = binding_.common<int>();
    shown_ = !key ? tr("mixed") : *key == 0 ? tr("None") : menuText(shownKey(*key));
    setText(capture_ ? tr("Press a key…") : shown_);
}

} // namespace orrery
