#pragma once

#include "core/eval/evaluator.h"
#include "core/io/common/format.h"
#include "core/io/gltf/track.h"

namespace orrery {

/// By TrackPath.
using Tracks = std::array<Track, 4>;

/// The keys that move a node by way of a joint or a constraint.
std::vector<const KeyframeCurve*> indirectKeysOf(const Rig& rig, Slot slot);

/// A node's motion in the frame of `base`, which is its parent or the world, from time 0. It samples between frames
/// where a turn is too fast to be followed otherwise. Nothing if the node goes its own way while `base` has no inverse.
std::optional<Tracks> bake(const Scene& scene, const Evaluator& evaluator, Slot slot, Slot base,
                           const TickRange& frames, const Mat3& axes);

} // namespace orrery
