#pragma once

#include "core/animators/animator.h"

/// Which way a node faces, for the animators that point it somewhere.
namespace orrery {

/// The way that a camera looks, or for any other node the scene's forward.
Vec3 facingOf(const Node& node, const Convention& convention);

/// The node's own direction that is kept uppermost while `axis` is pointed somewhere.
Vec3 ownUpOf(const Node& node, const Convention& convention, const Vec3& axis);

/// The direction of its node that an animator points somewhere. Nothing if it points none.
std::optional<Vec3> aimedAxisOf(const Record& animator);

} // namespace orrery
