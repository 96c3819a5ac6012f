#pragma once

#include "core/eval/evaluator.h"

/// What a rig's recordings have for its nodes, and where they have nothing.
namespace orrery {

/// The edge that places the node, or else the joints that do.
std::vector<const RecordedTrack*> recordedTracksOf(const Rig& rig, Slot slot);

/// By slot: the nodes with a track that is silent then, and those that are fixed to one. Empty if there are none.
std::vector<bool> silentNodesAt(const Rig& rig, double seconds);

/// A sentence about a track that is missing at this moment.
QString lackOfDataInWords(const RecordedTrack& track, double seconds);

/// "50 Hz, 12 ms": its rate, and the age of its last sample.
QString rateAndAge(const RecordedTrack& track, double seconds);

} // namespace orrery
