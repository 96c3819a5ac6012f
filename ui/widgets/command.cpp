#include "ui/widgets/command.h"

#include "ui/theme/icons.h"

#include <QWidget>

namespace orrery {
namespace {

QAction* addAction(QWidget& owner, const Command& command) {
    auto* action = new QAction(command.text, &owner);
    action->setObjectName(command.name);
    action->setShortcuts(command.keys);
    action->setToolTip(
        command.keys.isEmpty()
            ? command.help
            : QStringLiteral("%1 (%2)").arg(command.help, action->shortcut().toString(QKeySequence::NativeText)));
    if (!command.icon.isEmpty()) {
        action->setIcon(icon(command.icon));
    }
    owner.addAction(action);
    return action;
}

} // namespace

QAction* addCommand(QWidget& owner, const Command& command, std::function<void()> run) {
    QAction* action = addAction(owner, command);
    QObject::connect(action, &QAction::triggered, &owner, std::move(run));
    return action;
}

QAction* addToggle(QWidget& owner, const Command& command, std::function<void(bool on)> run) {
    QAction* action = addAction(owner, command);
    action->setCheckable(true);
    // In a menu the icon would take the tick's place.
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, &owner, std::move(run));
    return action;
}

} // namespace orrery
