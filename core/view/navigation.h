#pragma once

#include "core/view/projection.h"

namespace orrery {

/// The camera after the pointer has dragged the scene round by this many pixels.
Camera orbited(const Projection& projection, const Vec2& pixels);

/// The camera after the pointer has dragged its target along by this many pixels.
Camera panned(const Projection& projection, const Vec2& pixels);

/// The camera at `factor` times its distance, with what lies under `pixel` staying there.
Camera zoomed(const Projection& projection, const Vec2& pixel, double factor);

/// The camera turned so that `direction` points from its target to it.
Camera seenFrom(Camera camera, const Vec3& direction, const Convention& convention);

} // namespace orrery
