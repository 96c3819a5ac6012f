#pragma once

#include <glm/glm.hpp>

#include <cmath>

namespace orrery {

/// From this cosine of the angle between two quaternions on, `slerpWeight` is exact to the last digit.
inline constexpr double leastNearCosine = 0.99;

/// sin(share * angle) / sin(angle), as a series in cos(angle) - 1. It is plain arithmetic, so a number and a vector of
/// numbers give the same bits.
template <class Number, int term = 1>
Number slerpWeight(const Number& share, const Number& cosineLessOne) {
    constexpr int lastTerm = 6;
    constexpr double divisor = term * (2 * term + 1);
    const Number ratio = (share * share - static_cast<double>(term * term)) * (cosineLessOne * (1 / divisor));
    if constexpr (term == lastTerm) {
        return share + ratio * share;
    } else {
        return share + ratio * slerpWeight<Number, term + 1>(share, cosineLessOne);
    }
}

inline double dotInPairs(const glm::dvec4& a, const glm::dvec4& b) {
    return (a.x * b.x + a.z * b.z) + (a.y * b.y + a.w * b.w);
}

/// The quaternion with length 1, or that of no turn if it has none.
inline glm::dvec4 unitOr(const glm::dvec4& quaternion) {
    // One that was stored as floats is this near, and then three terms of 1 / sqrt(1 + excess) are exact.
    constexpr double nearlyUnit = 4e-6;
    const double squared = dotInPairs(quaternion, quaternion);
    if (const double excess = squared - 1; std::abs(excess) < nearlyUnit) [[likely]] {
        return quaternion * (1 - excess * (0.5 - 0.375 * excess));
    }
    return std::isnormal(squared) ? quaternion / std::sqrt(squared) : glm::dvec4(0, 0, 0, 1);
}

/// From one unit quaternion toward another, the short way and at an even rate.
inline glm::dvec4 slerp(const glm::dvec4& from, const glm::dvec4& to, double share) {
    const double dot = dotInPairs(from, to);
    const double sign = std::copysign(1.0, dot);
    const double cosine = std::abs(dot);
    if (cosine >= leastNearCosine) [[likely]] {
        const glm::dvec2 weights = slerpWeight(glm::dvec2(1 - share, share), glm::dvec2(cosine - 1));
        return from * weights.x + to * (sign * weights.y);
    }
    const double angle = std::acos(cosine);
    return (from * std::sin((1 - share) * angle) + to * (sign * std::sin(share * angle))) / std::sin(angle);
}

} // namespace orrery
