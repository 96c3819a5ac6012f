#pragma once

#include <glm/glm.hpp>

#include <optional>

namespace orrery {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;

/// A 4x4 matrix whose last row is (0, 0, 0, 1). Vectors are columns, so the rightmost factor acts first.
struct Affine {
    Mat3 linear{1.0};
    Vec3 origin{0.0};

    double at(int row, int column) const {
        if (row == 3) {
            return column == 3 ? 1 : 0;
        }
        return column == 3 ? origin[row] : linear[column][row];
    }

    bool operator==(const Affine&) const = default;
};

inline Vec3 operator*(const Affine& matrix, const Vec3& point) {
    return matrix.linear * point + matrix.origin;
}

inline Affine operator*(const Affine& left, const Affine& right) {
    return {left.linear * right.linear, left * right.origin};
}

inline Vec3 unitAxis(int axis) {
    return Mat3(1.0)[axis];
}

inline glm::dmat4 fullMatrix(const Affine& matrix) {
    glm::dmat4 full(matrix.linear);
    full[3] = glm::dvec4(matrix.origin, 1);
    return full;
}

Mat3 scaling(const Vec3& factors);

/// Rows (1, xy, xz), (0, 1, yz), (0, 0, 1) from (xy, xz, yz).
Mat3 shearing(const Vec3& shear);

/// The length of a vector, with no overflow or underflow on the way.
double magnitude(const Vec3& vector);

/// The length of the longest of the three axes.
double longestAxis(const Mat3& matrix);

/// The normal of a surface after the matrix has acted on it, of length 1 and pointing either way.
Vec3 carriedNormal(const Mat3& matrix, const Vec3& normal);

bool isFinite(const Vec3& vector);
bool isFinite(const Affine& matrix);

/// Nothing if the matrix is singular, or its inverse does not fit in doubles.
std::optional<Mat3> inverted(const Mat3& matrix);

/// inverse(frame) * matrix, with the two origins subtracted before anything is rounded. Nothing if there is no inverse.
std::optional<Affine> relativeTo(const Affine& frame, const Affine& matrix);

} // namespace orrery
