#pragma once

#include "core/math/affine.h"

#include <limits>

namespace orrery {

/// A box along the axes. It is empty until something is added.
struct Box {
    Vec3 low{std::numeric_limits<double>::max()};
    Vec3 high{std::numeric_limits<double>::lowest()};

    static Box around(const Vec3& center, const Vec3& halfSize) { return {center - halfSize, center + halfSize}; }

    void add(const Vec3& point) { add(Box{point, point}); }
    void add(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    Vec3 center() const { return low / 2.0 + high / 2.0; }
    Vec3 halfSize() const { return high / 2.0 - low / 2.0; }
    /// `index` is from 0 to 7.
    Vec3 corner(int index) const {
        return {index & 1 ? high.x : low.x, index & 2 ? high.y : low.y, index & 4 ? high.z : low.z};
    }
    bool overlaps(const Box& other) const {
        return glm::all(glm::lessThanEqual(low, other.high)) && glm::all(glm::lessThanEqual(other.low, high));
    }
    /// The box around this one after the matrix has acted on it.
    Box mapped(const Affine& matrix) const {
        const Mat3& axes = matrix.linear;
        return around(matrix * center(), Mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * halfSize());
    }
};

} // namespace orrery
