#pragma once

#include "core/scene/scene.h"

#include <QDir>

namespace orrery {

/// Something that a user's file can have a great many of.
struct LargeKind {
    const char* name;
    /// How many a large file has, in a real run.
    int count;
    /// Makes such a file in the folder, and returns its path.
    QString (*write)(const QDir& folder, int count);
};

const std::vector<LargeKind>& largeKinds();

/// Skeletons of 50 joints, each with 61 rotation keys of its own. Joint j of character c has the id 50 c + j + 1.
Scene crowdOf(int characters);
/// A skeleton of 60 joints.
QString writeBvh(const QDir& folder, int frames);
/// Each is a file of 200 triangles.
QString writeMeshes(const QDir& folder, int count);
/// Every node has keys for its position, rotation and scale in every clip.
QString writeClips(const QDir& folder, int count);
/// The follow-chain example, whose player goes to and fro over the platform.
QString writeTake(const QDir& folder, int frames);
/// The edges of tf2_peer.h, as MCAP.
QString writeLog(const QDir& folder, int samples);

} // namespace orrery
