#pragma once

#include "ui/inspector/page.h"

namespace orrery {

/// One field for the colour of every shape of the page's nodes. It hides while they have none.
QWidget* newColorRow(Page& page);

} // namespace orrery
