#pragma once

#include "ui/timeline/selected_tracks.h"

class QMenu;

namespace orrery {

/// The commands that set and delete keys at the present frame, and those that act on whole tracks.
void addKeyingCommands(QMenu& menu, Workspace& workspace, const SelectedTracks& tracks);

} // namespace orrery
