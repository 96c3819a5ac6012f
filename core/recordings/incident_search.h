#pragma once

#include "core/recordings/recording.h"
#include "core/scene/scene.h"

/// Each of these looks through a recording for one family of faults.
namespace orrery {

/// A localiser's edge, which is stamped ahead and corrected in small steps on purpose.
bool hangsFromMap(const RecordedEdge& edge, const Recording& recording);

/// Gaps, and streams that run ahead of or behind the others.
void findTimingIncidents(const Recording& recording, IncidentList& incidents);
/// Two parents, cycles and separate trees. The robot's links join the frames of their names.
void findTreeIncidents(const Recording& recording, const Scene& robot, IncidentList& incidents);
/// Jumps, streams that take turns, and joints past the robot's limits.
void findMotionIncidents(const Recording& recording, const Scene& robot, IncidentList& incidents);

} // namespace orrery
