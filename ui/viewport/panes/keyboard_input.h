#pragma once

#include "ui/workspace/workspace.h"

#include <QRectF>

#include <map>

class QKeyEvent;
class QPainter;

namespace orrery {

/// Gives a playing scene the keys that it uses while a canvas has the focus, and lists them with their state.
class KeyboardInput : public QObject {
    Q_OBJECT

public:
    KeyboardInput(QWidget& canvas, Workspace& workspace);

    struct Entry {
        QString key;
        QString text;
        /// The key is down, or what it toggles is on.
        bool isLit = false;
        QRectF rect = {};
    };
    /// Laid out along the top of the canvas. The last has no key, and says how to use the others.
    std::vector<Entry> legend() const;
    void paint(QPainter& painter, const std::vector<Entry>& legend) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    Entry entryFor(const KeyboardUse& use) const;

    QWidget& canvas_;
    Workspace& workspace_;
    /// Shift turns 1 into !, so each key of the keyboard is remembered as it last was without.
    std::map<quint32, int> plainKeys_;
    std::pair<int, quint64> lastRelease_;
};

} // namespace orrery
