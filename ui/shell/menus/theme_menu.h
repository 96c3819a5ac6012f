#pragma once

class QMenu;

namespace orrery {

/// Applies the theme that the user chose last, or else the dark one.
void applyChosenTheme();

void fillThemeMenu(QMenu& menu);

} // namespace orrery
