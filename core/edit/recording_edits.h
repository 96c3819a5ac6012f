#pragma once

#include "core/edit/document.h"
#include "core/motion/replay.h"

/// Each of these is one undo step.
namespace orrery {

/// It takes the place of those that would have nothing left to move, and of the one with this index. It returns the
/// warnings.
QStringList playRecording(Document& document, const PlayedRecording& played,
                          std::optional<int> replaced = std::nullopt);

/// Its frames stay, as ordinary nodes.
void stopPlaying(Document& document, int index);

} // namespace orrery
