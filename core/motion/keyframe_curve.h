#pragma once

#include "core/scene/property.h"

namespace orrery {

enum class Interpolation { Step, Linear, Cubic };

/// There must be at least one keyframe.
struct KeyframeCurve {
    /// It holds before the first keyframe and after the last. A rotation is a unit quaternion (x, y, z, w).
    glm::dvec4 at(double seconds) const;
    /// `part` is -1 for the tangent before, and 1 for the one after.
    glm::dvec4 row(std::size_t index, int part = 0) const;
    glm::dvec4 tangent(std::size_t index, int part, const glm::dvec4& nearby) const;

    Numbers times;
    Numbers values;
    Interpolation interpolation;
    /// 3, or 4 for a rotation.
    int width;
    bool hasTangents;
};

} // namespace orrery
