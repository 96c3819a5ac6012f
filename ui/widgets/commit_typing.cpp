#include "ui/widgets/commit_typing.h"

#include "ui/widgets/text_field.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>

namespace orrery {

void commitTyping(QWidget& window) {
    QWidget* focus = window.focusWidget();
    if (!focus || focus == &window) {
        return;
    }
    auto* view = qobject_cast<QAbstractItemView*>(focus->parentWidget()->parentWidget());
    if (view && view->viewport() == focus->parentWidget()) {
        // A cell's editor commits and closes when it loses the focus.
        focus->clearFocus();
        view->setFocus();
    } else if (auto* field = qobject_cast<TextField*>(focus)) {
        field->stopTyping();
    } else if (qobject_cast<QPlainTextEdit*>(focus)) {
        focus->clearFocus();
        focus->setFocus();
    }
}

} // namespace orrery
