#pragma once

#include "core/animators/animator.h"

/// A curve through points in the parent's frame, which the node rides along.
namespace orrery::paths {

/// In rows of three.
extern const Typed<Numbers> points;
extern const Typed<bool> closed;
extern const Typed<double> speed;
extern const Typed<double> distance;
extern const Typed<Vec3> axis;
extern const AnimatorKind kind;

std::vector<Vec3> pointsOf(const Record& animator);
Numbers numbersOf(const std::vector<Vec3>& list);
/// The index of the node's path among its animators, if it has one that is on.
std::optional<int> indexIn(const Node& node);

} // namespace orrery::paths
