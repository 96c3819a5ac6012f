#pragma once

#include "ui/timeline/take_strip.h"

class QMenu;

namespace orrery {

/// Says what the bars are, beside the buttons that keep or drop them. It adds the same commands to the menu.
QWidget* newTakeControls(Workspace& workspace, QMenu& menu, KeyBars& bars);

} // namespace orrery
