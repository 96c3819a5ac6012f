#include "ui/widgets/popup_escape.h"

#include <QApplication>
#include <QKeyEvent>

namespace orrery {

PopupEscape::PopupEscape(QObject* parent) : QObject(parent) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool PopupEscape::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape ||
        !QApplication::activePopupWidget()) {
        return false;
    }
    // The popup must not see this event: a combo box's would close at once, and leave the press to the window.
    event->accept();
    return true;
}

} // namespace orrery
