#include "ui/widgets/key_capture.h"

#include <QCoreApplication>

namespace orrery {

KeyCapture::KeyCapture(Listener listener) : listener_(std::move(listener)) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyCapture::eventFilter(QObject*, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (!isKey && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    event->accept();
    if (isKey) {
        const Listener outlivingThis = listener_;
        outlivingThis(*static_cast<QKeyEvent*>(event));
    }
    return true;
}

} // namespace orrery
