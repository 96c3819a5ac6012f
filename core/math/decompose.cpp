#include "core/math/decompose.h"

#include <algorithm>

namespace orrery {
namespace {

/// The rotation whose axis `first` points along `along`, and whose next axis is as near to `toward` as it can be.
std::optional<Mat3> orient(int first, const Vec3& along, const Vec3& toward) {
    const Vec3 primary = along / magnitude(along);
    const Vec3 hint = toward / magnitude(toward);
    const Vec3 across = hint - glm::dot(hint, primary) * primary;
    if (!isFinite(across) || magnitude(across) < 1e-14) {
        return std::nullopt;
    }
    const Vec3 secondary = across / magnitude(across);
    Mat3 rotation;
    rotation[first] = primary;
    rotation[(first + 1) % 3] = secondary;
    rotation[(first + 2) % 3] = glm::cross(primary, secondary);
    return rotation;
}

/// The rotation of a matrix whose axes may have collapsed. What they no longer say is taken from `fallback`.
Mat3 bestRotation(Mat3 axes, const Mat3& fallback) {
    // x has to keep its direction even so, because shear can lean z toward x but not x toward z.
    if (axes[1] == Vec3(0)) {
        axes[1] = glm::cross(axes[2], axes[0]);
    }
    for (const Mat3& partner : {axes, fallback, Mat3(fallback[1], fallback[2], fallback[0])}) {
        for (int first = 0; first < 3; ++first) {
            if (const auto rotation = orient(first, axes[first], partner[(first + 1) % 3])) {
                return *rotation;
            }
        }
    }
    return fallback;
}

/// Taking this axis for the mirrored one leaves the least rotation to explain.
int mostOpposedAxis(const Mat3& axes, const Mat3& rotation) {
    const auto agreement = [&](int axis) { return glm::dot(axes[axis], rotation[axis]) / magnitude(axes[axis]); };
    return std::ranges::min({0, 1, 2}, {}, agreement);
}

} // namespace

Affine compose(const Placement& placement) {
    return {eulerRotation(placement.rotation, placement.order) * shearing(placement.shear) * scaling(placement.scale),
            placement.position};
}

Placement decompose(const Affine& matrix, const Placement& like, const Mat3& innerTurn) {
    const Mat3 likeRotation = eulerRotation(like.rotation, like.order) * innerTurn;
    Mat3 axes = matrix.linear * scaling(glm::mix(Vec3(1), Vec3(-1), glm::lessThan(like.scale, Vec3(0))));
    if (glm::determinant(axes) < 0) {
        axes[mostOpposedAxis(axes, likeRotation)] *= -1.0;
    }
    const Mat3 rotation = bestRotation(axes, likeRotation);
    const Mat3 stretch = glm::transpose(rotation) * matrix.linear;
    const auto lean = [&](int column, int row) {
        return stretch[column][column] == 0 ? 0 : stretch[column][row] / stretch[column][column];
    };
    return {.position = matrix.origin,
            .rotation = eulerAngles(rotation * glm::transpose(innerTurn), like.order, like.rotation),
            .order = like.order,
            .shear = {lean(1, 0), lean(2, 0), lean(2, 1)},
            .scale = {stretch[0][0], stretch[1][1], stretch[2][2]}};
}

std::optional<Mat3> rigidRotation(const Mat3& matrix) {
    return orient(0, matrix[0], matrix[1]);
}

} // namespace orrery
