#pragma once

#include <QObject>

namespace orrery {

/// While it lives, Escape in a popup only closes that. Qt would run the window's shortcut for the key as well.
class PopupEscape : public QObject {
public:
    explicit PopupEscape(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace orrery
