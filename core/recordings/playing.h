#pragma once

#include "core/motion/replay.h"
#include "core/recordings/recording.h"
#include "core/scene/change.h"

#include <set>

namespace orrery {

/// Those whose clocks overlap share one, and each such group starts at time 0. Of two with one edge, the later wins.
std::shared_ptr<const Replay> replayOf(std::vector<PlayedRecording> played);

/// The scene's, or none.
std::vector<PlayedRecording> playedIn(const Scene& scene);
/// Makes these the scene's recordings, and changes no node.
std::vector<ValueEdit> editsToPlay(const std::vector<PlayedRecording>& played);

bool hasMotion(const PlayedRecording& played);

/// Names, and whether each is a joint's or an edge's.
using MovedThings = std::set<std::pair<QString, bool>>;
MovedThings thingsMovedBy(const PlayedRecording& played);

/// It names one of the scene's nodes or joints.
bool namesPartOf(const Recording& recording, const Scene& scene);

/// The recording whose clock has this stamp, or else the first in which something moves. Null if there is none.
const PlayedRecording* clockOf(const Scene& scene, std::optional<Stamp> stamp = std::nullopt);

} // namespace orrery
