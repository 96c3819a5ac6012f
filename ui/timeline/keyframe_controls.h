#pragma once

#include "ui/timeline/keyframe_strip.h"

class QMenu;

namespace orrery {

/// The clip chooser, and buttons for the commands of this menu that set keys. They show, with the strip, once the scene
/// has keys.
QWidget* newKeyframeControls(Workspace& workspace, const QMenu& menu, const SelectedTracks& tracks,
                             KeyframeStrip& strip);

} // namespace orrery
