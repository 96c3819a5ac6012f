#pragma once

#include "core/math/box.h"

#include <span>
#include <vector>

namespace orrery {

/// The faces of a see-through shape that are turned toward the eye, or those that are turned away.
struct GlassSide {
    Box bounds;
    Affine viewFromMesh;
    bool isFront;
};

/// The indices of the sides, in an order in which to blend them. `eye` is in view space.
std::vector<std::size_t> backToFront(std::span<const GlassSide> sides, const Vec3& eye);

} // namespace orrery
