#pragma once

#include "ui/viewport/picture/snapshot.h"

namespace orrery {

/// Paints the caption, the plots and the time, as far as the snapshot has them. It returns the room that is left for
/// the panes.
QRect paintHandout(QPainter& painter, const CompiledScene& compiled, const Snapshot& snapshot, const Theme& theme);

} // namespace orrery
