#pragma once

#include "core/math/affine.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace orrery {

/// Toward the side from which the corners go anticlockwise, and as long as twice the polygon's area.
Vec3 areaNormal(std::span<const Vec3> corners);

/// Adds the triangles that fill a polygon, which may be concave, as three indices of its corners each.
/// A concave one with too many corners is thrown as a BadFile.
void triangulate(std::span<const Vec3> corners, std::vector<std::uint32_t>& triangles);

/// Which of a strip's corners make its triangle that ends at `last`, so that all of them face the same way.
inline std::array<std::size_t, 3> stripTriangle(std::size_t last) {
    return {last - 2 + last % 2, last - 1 - last % 2, last};
}

} // namespace orrery
