#pragma once

#include "ui/inspector/page.h"

namespace orrery {

/// The section with a card for each shape or animator that all of the page's nodes have, and a menu to add more.
QWidget* newPartList(Page& page, Part part);

/// The same for the current node's overlays.
QWidget* newOverlayList(Page& page);

} // namespace orrery
