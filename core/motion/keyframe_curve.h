#pragma once

#include "core/scene/property.h"

namespace orrery {

enum class Interpolation { Step, Linear, Cubic, Ease, Smooth };

/// There must be at least one keyframe, and a value or three for each.
struct KeyframeCurve {
    /// `between` is an Interpolation, or Numbers with one for each span.
    KeyframeCurve(Numbers times, Numbers values, const Value& between, int width);

    /// It holds before the first keyframe and after the last. A rotation is a unit quaternion (x, y, z, w).
    glm::dvec4 at(double seconds) const;
    /// False if this one of its numbers is the same at all times.
    bool changes(int component) const;
    /// That of the span that this keyframe begins. The last keyframe has that of the span before.
    Interpolation interpolationAfter(std::size_t index) const;
    /// `part` is -1 for the tangent before, and 1 for the one after.
    glm::dvec4 row(std::size_t index, int part = 0) const;
    /// The rate per second on that side, whatever the span's interpolation is. With these, any span but a step is a
    /// cubic Hermite curve, unless it is a slerp. A quaternion's has the sign that goes with `nearby`.
    glm::dvec4 tangent(std::size_t index, int part, const glm::dvec4& nearby) const;

    Numbers times;
    Numbers values;
    /// Nothing if the spans differ.
    std::optional<Interpolation> interpolation;
    /// 1, 3, or 4 for a quaternion.
    int width;
    bool hasTangents;

private:
    /// A quaternion and its negative are the same rotation.
    glm::dvec4 aligned(const glm::dvec4& value, const glm::dvec4& nearby) const;
    glm::dvec4 within(std::size_t span, double seconds) const;
    void solveSmoothTangents();

    Numbers spans_;
    std::vector<glm::dvec4> smoothTangents_;
};

/// A number, or keys that stand in for it.
struct KeyedNumber {
    double at(double seconds) const { return keys ? keys->at(seconds).x : value; }

    double value = 0;
    std::shared_ptr<const KeyframeCurve> keys = nullptr;
};

} // namespace orrery
