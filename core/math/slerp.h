#pragma once

#include <glm/glm.hpp>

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

/// From one unit quaternion toward another, the short way and at an even rate.
inline glm::dvec4 slerp(const glm::dvec4& from, const glm::dvec4& to, double share) {
    const double dot = (from.x * to.x + from.y * to.y) + (from.z * to.z + from.w * to.w);
    const double sign = dot < 0 ? -1 : 1;
    const double cosine = sign * dot;
    if (cosine >= leastNearCosine) {
        return from * slerpWeight(1 - share, cosine - 1) + to * (sign * slerpWeight(share, cosine - 1));
    }
    const double angle = std::acos(cosine);
    return (from * std::sin((1 - share) * angle) + to * (sign * std::sin(share * angle))) / std::sin(angle);
}

} // namespace orrery
