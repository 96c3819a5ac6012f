#include "core/motion/keyframe_curve.h"

#include <glm/gtc/quaternion.hpp>

namespace orrery {

namespace {

glm::dvec4 unitOr(const glm::dvec4& quaternion) {
    const double length = glm::length(quaternion);
    return std::isnormal(length) ? quaternion / length : glm::dvec4(0, 0, 0, 1);
}

glm::dvec4 slerp(const glm::dvec4& from, const glm::dvec4& to, double share) {
    const glm::dquat turn = glm::slerp(glm::dquat(from.w, Vec3(from)), glm::dquat(to.w, Vec3(to)), share);
    return {turn.x, turn.y, turn.z, turn.w};
}

} // namespace

glm::dvec4 KeyframeCurve::row(std::size_t index, int part) const {
    const double* numbers = &values.all()[(hasTangents ? 3 * index + 1 + part : index) * width];
    return {numbers[0], numbers[1], numbers[2], width == 4 ? numbers[3] : 0};
}

glm::dvec4 KeyframeCurve::tangent(std::size_t index, int part, const glm::dvec4& nearby) const {
    if (hasTangents) {
        return row(index, part);
    }
    // Keys without tangents ease in and out at the ends, and else head from the key before to the key after.
    const std::span<const double> starts = times.all();
    if (index == 0 || index + 1 == starts.size()) {
        return glm::dvec4(0);
    }
    const auto aligned = [&](const glm::dvec4& value) {
        return width == 4 && glm::dot(value, nearby) < 0 ? -value : value;
    };
    return (aligned(row(index + 1)) - aligned(row(index - 1))) / (starts[index + 1] - starts[index - 1]);
}

glm::dvec4 KeyframeCurve::at(double seconds) const {
    const std::span<const double> starts = times.all();
    // A time that was stored as a float still counts as its frame.
    const double slack = interpolation == Interpolation::Step ? 1e-7 * seconds : 0;
    const std::size_t next = std::ranges::upper_bound(starts, seconds + slack) - starts.begin();
    const bool isRotation = width == 4;
    glm::dvec4 value = row(next == 0 ? 0 : next - 1);
    if (next > 0 && next < starts.size() && interpolation != Interpolation::Step) {
        const double span = starts[next] - starts[next - 1];
        const double s = (seconds - starts[next - 1]) / span;
        glm::dvec4 to = row(next);
        if (interpolation == Interpolation::Linear) {
            value = isRotation ? slerp(unitOr(value), unitOr(to), s) : value + (to - value) * s;
        } else {
            to *= isRotation && !hasTangents && glm::dot(value, to) < 0 ? -1.0 : 1.0;
            value += (to - value) * (s * s * (3 - 2 * s)) +
                     (tangent(next - 1, 1, value) * (1 - s) - tangent(next, -1, to) * s) * (span * s * (1 - s));
        }
    }
    return isRotation ? unitOr(value) : value;
}

} // namespace orrery
