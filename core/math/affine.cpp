#include "core/math/affine.h"

#include <algorithm>
#include <cmath>

namespace orrery {

Mat3 scaling(const Vec3& factors) {
    return {factors.x, 0, 0, 0, factors.y, 0, 0, 0, factors.z};
}

Mat3 shearing(const Vec3& shear) {
    return {1, 0, 0, shear[0], 1, 0, shear[1], shear[2], 1};
}

double magnitude(const Vec3& vector) {
    const double squared = glm::dot(vector, vector);
    return std::isnormal(squared) ? std::sqrt(squared) : std::hypot(vector.x, vector.y, vector.z);
}

double longestAxis(const Mat3& matrix) {
    return std::max({magnitude(matrix[0]), magnitude(matrix[1]), magnitude(matrix[2])});
}

Vec3 carriedNormal(const Mat3& matrix, const Vec3& normal) {
    const Mat3 m = matrix / longestAxis(matrix);
    const Vec3 carried = Mat3(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1])) * normal;
    return carried / magnitude(carried);
}

bool isFinite(const Vec3& vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

bool isFinite(const Affine& matrix) {
    return isFinite(matrix.linear[0]) && isFinite(matrix.linear[1]) && isFinite(matrix.linear[2]) &&
           isFinite(matrix.origin);
}

std::optional<Mat3> inverted(const Mat3& matrix) {
    // Each axis is first brought near length 1, by a power of two so that no bit is lost. The determinant of a
    // very small or very large frame then stays in range.
    Vec3 balance;
    for (int axis = 0; axis < 3; ++axis) {
        const double length = magnitude(matrix[axis]);
        if (!std::isnormal(length)) {
            return std::nullopt;
        }
        balance[axis] = std::ldexp(1.0, -std::ilogb(length));
    }
    const Mat3 inverse = scaling(balance) * glm::inverse(matrix * scaling(balance));
    return isFinite(Affine{inverse}) ? std::optional(inverse) : std::nullopt;
}

std::optional<Affine> relativeTo(const Affine& frame, const Affine& matrix) {
    const std::optional<Mat3> inverse = inverted(frame.linear);
    return inverse ? std::optional(Affine{*inverse * matrix.linear, *inverse * (matrix.origin - frame.origin)})
                   : std::nullopt;
}

} // namespace orrery
