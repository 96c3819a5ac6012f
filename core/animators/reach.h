#pragma once

#include "core/animators/animator.h"

/// Inverse kinematics: it sets the joints above its node so that the node comes to a target.
namespace orrery::reaches {

extern const Typed<NodeId> target;
extern const Typed<ReachMatch> match;
extern const Typed<NodeId> from;
extern const Typed<NodeId> pole;
extern const Typed<Vec3> axis;
extern const AnimatorKind kind;

/// The index of the node's reach among its animators, if it has one that is on.
std::optional<int> indexIn(const Node& node);

} // namespace orrery::reaches
