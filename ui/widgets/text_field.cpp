#include "ui/widgets/text_field.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyle>

#include <utility>

namespace orrery {

namespace {

/// Someone who presses one of these after Enter means to correct the field, not to turn the view or delete a node.
bool resumesTyping(const QKeyEvent& event) {
    const int key = event.key();
    return !event.modifiers().testFlag(Qt::ControlModifier) &&
           ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus || key == Qt::Key_Plus ||
            key == Qt::Key_Asterisk || key == Qt::Key_Slash || key == Qt::Key_Delete || key == Qt::Key_Backspace);
}

} // namespace

TextField::TextField() {
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this,
            [this](const QString& text) { attempt([&] { return preview_(text); }); });
}

void TextField::setSettledText(const QString& text) {
    if (std::exchange(settledText_, text) != text && !previewing_) {
        showSettled();
    }
}

void TextField::showSettled() {
    setTyping(false);
    setProblem({});
    setText(settledText_);
    setCursorPosition(0);
    if (hasFocus() && !resting_) {
        selectAll();
    }
}

void TextField::setTyping(bool typing) {
    if (std::exchange(typing_, typing) != typing) {
        emit typingChanged(typing);
    }
}

void TextField::attempt(const std::function<Outcome()>& effect) {
    const QScopedValueRollback guard(previewing_, true);
    setTyping(true);
    const Outcome outcome = effect();
    if (!outcome) {
        emit cancelled();
    }
    setProblem(outcome ? QString() : outcome.error());
}

void TextField::finish() {
    if (typing_) {
        emit committed();
        showSettled();
    }
}

void TextField::finishOrExplain() {
    if (problem_.isEmpty()) {
        finish();
    } else {
        // Half-typed text is often bad, so the reason waits until the user says that it is whole.
        emit problemChanged(problem_);
    }
}

void TextField::stopTyping() {
    if (typing_) {
        const QString problem = problem_;
        finish();
        setResting(hasFocus());
        if (!problem.isEmpty()) {
            emit dropped(problem);
        }
    }
}

void TextField::cancel() {
    emit cancelled();
    showSettled();
}

void TextField::setProblem(const QString& problem) {
    const bool wasBad = !std::exchange(problem_, problem).isEmpty();
    if (wasBad == problem.isEmpty()) {
        setProperty("invalid", !problem.isEmpty());
        style()->polish(this);
    }
    if (wasBad && problem.isEmpty()) {
        emit problemChanged({});
    }
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (resting_) {
            event->setAccepted(resumesTyping(*key));
            return event->isAccepted();
        }
        if (typing_ && key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        if (!typing_ && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                         (key->key() == Qt::Key_Space && !takesLeadingSpace()))) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter) {
        finishOrExplain();
        setResting(!resting_ && !typing_);
    } else if (event->key() == Qt::Key_Escape && typing_) {
        cancel();
        setResting(true);
    } else {
        if (resumesTyping(*event)) {
            setResting(false);
        }
        QLineEdit::keyPressEvent(event);
    }
}

void TextField::setResting(bool resting) {
    if (resting != resting_ && (resting_ || !isReadOnly())) {
        resting_ = resting;
        setReadOnly(resting);
        if (resting) {
            deselect();
        } else {
            selectAll();
        }
    }
}

void TextField::mousePressEvent(QMouseEvent* event) {
    selectAllOnRelease_ = selectAllOnRelease_ || resting_;
    setResting(false);
    QLineEdit::mousePressEvent(event);
}

void TextField::focusInEvent(QFocusEvent* event) {
    selectAllOnRelease_ = event->reason() == Qt::MouseFocusReason;
    QLineEdit::focusInEvent(event);
}

void TextField::mouseReleaseEvent(QMouseEvent* event) {
    QLineEdit::mouseReleaseEvent(event);
    if (std::exchange(selectAllOnRelease_, false) && !hasSelectedText()) {
        selectAll();
    }
}

void TextField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        stopTyping();
        setResting(false);
    }
    QLineEdit::focusOutEvent(event);
}

/// The usual menu, and then the actions of the row that the field is in.
void TextField::contextMenuEvent(QContextMenuEvent* event) {
    setResting(false);
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    for (const QWidget* above = parentWidget(); above; above = above->parentWidget()) {
        if (above->contextMenuPolicy() == Qt::ActionsContextMenu) {
            menu->addActions(above->actions());
        }
    }
    menu->popup(event->globalPos());
}

} // namespace orrery
