#pragma once

#include "core/math/slerp.h"
#include "core/scene/property.h"

namespace orrery {

enum class Interpolation { Step, Linear, Cubic, Ease, Smooth };

/// Where a time is among keys. Before the first and after the last, the two are the same.
struct KeyPlace {
    KeyPlace(std::span<const double> times, double seconds);

    /// These are for keys that are joined linearly, and have no tangents.
    Vec3 vectorIn(const double* values) const {
        const Vec3 start(values[3 * from], values[3 * from + 1], values[3 * from + 2]);
        return start + (Vec3(values[3 * to], values[3 * to + 1], values[3 * to + 2]) - start) * share;
    }
    glm::dvec4 rotationIn(const double* values) const {
        const auto row = [values](std::size_t key) {
            return unitOr({values[4 * key], values[4 * key + 1], values[4 * key + 2], values[4 * key + 3]});
        };
        return slerp(row(from), row(to), share);
    }

    std::size_t from = 0;
    std::size_t to = 0;
    double share = 0;
};

/// There must be at least one keyframe, and a value or three for each.
struct KeyframeCurve {
    /// `between` is an Interpolation, or Numbers with one for each span.
    KeyframeCurve(Numbers times, Numbers values, const Value& between, int width);

    /// It holds before the first keyframe and after the last. A rotation is a unit quaternion (x, y, z, w).
    glm::dvec4 at(double seconds) const;
    bool isLinear() const { return interpolation == Interpolation::Linear && !hasTangents; }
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
    glm::dvec4 within(const KeyPlace& place) const;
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
