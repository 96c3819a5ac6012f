#include "ui/widgets/icon_button.h"

#include "ui/theme/icons.h"

#include <QMenu>

namespace orrery {

QToolButton* iconButton(const QString& iconName, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setToolTip(help);
    button->setAccessibleName(help);
    return button;
}

QToolButton* menuButton(const QString& iconName, const QString& help, QMenu* menu) {
    QToolButton* button = iconButton(iconName, help);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace orrery
