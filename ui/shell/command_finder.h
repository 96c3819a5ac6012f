#pragma once

#include <QMainWindow>

namespace orrery {

/// Opens a list of every command in the window's menus, to search and run.
void openCommandPalette(QMainWindow& window);

/// Opens a sheet of the menus' shortcuts and of what the pointer does.
void openShortcutSheet(QMainWindow& window);

} // namespace orrery
