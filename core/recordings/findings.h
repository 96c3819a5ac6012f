#pragma once

#include "core/recordings/recording.h"
#include "core/scene/scene.h"

namespace orrery {

/// A fault of a recording, in words.
struct Finding {
    /// As `check --json` names it.
    const char* kind;
    /// The child frame or the joint.
    QString node;
    /// From the recording's start. Nothing if it is so all the time.
    std::optional<double> seconds;
    /// What, when and how much, and its usual cause.
    QString message;
};

/// In order of time. The robot gives the joints their limits, and may be an empty scene.
std::vector<Finding> findingsOf(const Recording& recording, const Scene& robot);

} // namespace orrery
