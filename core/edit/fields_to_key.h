#pragma once

#include "core/animators/key_tracks.h"
#include "core/eval/rig.h"

/// What the commands that set keys act on. In each list, a mimic stands for its leader.
namespace orrery {

/// A node's joints or, if it has none, its position, rotation and scale. Whatever else of it has keys comes too.
std::vector<FieldAddress> usualFieldsToKey(const Scene& scene, const Rig& rig, const std::vector<NodeId>& ids);

/// The joints of each top-level node's tree that has one of these nodes in it. With no nodes, those of the whole scene.
std::vector<FieldAddress> jointsOfRobots(const Scene& scene, const Rig& rig, const std::vector<NodeId>& ids);

} // namespace orrery
