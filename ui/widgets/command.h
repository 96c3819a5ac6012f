#pragma once

#include <QAction>

#include <functional>

namespace orrery {

/// The description of one action of a menu.
struct Command {
    /// The action's object name.
    QString name;
    QString text;
    QString help;
    QList<QKeySequence> keys = {};
    QString icon = {};
};

/// Makes the action and adds it to `owner`, which is usually a menu.
QAction* addCommand(QWidget& owner, const Command& command, std::function<void()> run);

/// The same for an action with a tick.
QAction* addToggle(QWidget& owner, const Command& command, std::function<void(bool on)> run);

} // namespace orrery
