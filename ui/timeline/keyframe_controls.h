#pragma once

#include "ui/timeline/keyframe_strip.h"

class QMenu;

namespace orrery {

/// The clip chooser and the buttons that set keys. It adds the commands to the menu too.
QWidget* newKeyframeControls(Workspace& workspace, QMenu& menu, KeyframeStrip& strip);

} // namespace orrery
