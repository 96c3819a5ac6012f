#pragma once

#include <QToolButton>

namespace orrery {

/// `help` is both its tooltip and its accessible name.
QToolButton* iconButton(const QString& iconName, const QString& help);

QToolButton* menuButton(const QString& iconName, const QString& help, QMenu* menu);

} // namespace orrery
