#pragma once

#include <QKeyEvent>
#include <QObject>

#include <functional>

namespace orrery {

/// While it exists, every key goes to one function, and none to a widget or a shortcut. It is for the length of a drag.
class KeyCapture : public QObject {
public:
    /// It hears of presses and releases, and may destroy the capture.
    using Listener = std::function<void(const QKeyEvent& event)>;

    explicit KeyCapture(Listener listener);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Listener listener_;
};

} // namespace orrery
