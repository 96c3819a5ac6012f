#pragma once

#include "ui/workspace/workspace.h"

class QMenu;

namespace orrery {

/// The ways to copy the matrix and the product that are being explained.
void fillCopyMenu(QMenu& menu, Workspace& workspace);

} // namespace orrery
