#pragma once

#include "core/animators/motion_builder.h"

namespace orrery {

/// The rule for the node that is being compiled: this axis of its own faces the way, and its up leans toward the hint.
Look lookAlong(const Vec3& axis, const Vec3& hint, const MotionBuilder& motion);

} // namespace orrery
