#pragma once

class QMainWindow;

namespace orrery {

/// Opens a sheet of the menus' shortcuts and of what the pointer does.
void openShortcutSheet(QMainWindow& window);

} // namespace orrery
