#pragma once

#include "core/scene/property.h"

class QMenu;

namespace orrery {

class PaneModel;

/// Adds a tick for the grid of each frame that is at hand.
void addGridActions(QMenu& menu, PaneModel& model);

/// Adds a tick for each value that this option of a pane can take.
void addChoiceActions(QMenu& menu, PaneModel& model, const Property& option);

} // namespace orrery
