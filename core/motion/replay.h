#pragma once

#include "core/motion/recorded_track.h"
#include "core/scene/settings.h"

#include <QHash>

namespace orrery {

struct Recording;

struct PlayedRecording {
    QString path() const { return entry[recordings::file]; }

    /// As the project lists it.
    Record entry{recordings::schema};
    /// Null if it could not be read.
    std::shared_ptr<const Recording> recording = nullptr;
    /// The stamp at the scene's time 0. `replayOf` sets it.
    Stamp zero = 0;
};

/// A scene's recordings on its timeline. It never changes, and so can be shared between threads.
struct Replay {
    std::vector<PlayedRecording> played;
    /// Those that move, by the name of their frame.
    QHash<QString, EdgeTrack> edges;
    std::vector<JointTrack> joints;
    /// The frames that could top a tree of their own: those that no edge moves, and none ties to the world.
    QStringList looseFrames;
};

} // namespace orrery
