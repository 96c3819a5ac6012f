#pragma once

#include "core/motion/replay.h"
#include "core/recordings/recording.h"
#include "core/scene/scene.h"

namespace orrery {

/// A fault of a recording, in words.
struct Finding {
    /// As `check --json` names it.
    const char* kind;
    /// The child frame or the joint.
    QString node;
    /// From time 0. Nothing if it is so all the time.
    std::optional<double> seconds;
    /// What, when and how much, and its usual cause.
    QString message;
    /// The frame's node or the joint's, or else the world.
    NodeId id = worldId;

    bool operator==(const Finding&) const = default;
};

/// In order of time. The robot gives the joints their limits, and may be an empty scene. Time 0 is at the stamp
/// `zero`, or else at the recording's start.
std::vector<Finding> findingsOf(const Recording& recording, const Scene& robot,
                                std::optional<Stamp> zero = std::nullopt);

inline std::vector<Finding> findingsOf(const PlayedRecording& played, const Scene& scene) {
    return played.recording ? findingsOf(*played.recording, scene, played.zero) : std::vector<Finding>();
}

} // namespace orrery
