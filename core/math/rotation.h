#pragma once

#include "core/math/affine.h"
#include "core/math/sin_cos.h"
#include "core/math/slerp.h"

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace orrery {

/// The axes in the order in which they act: Xyz is Rz * Ry * Rx.
enum class RotationOrder { Xyz, Xzy, Yxz, Yzx, Zxy, Zyx };

std::array<int, 3> axesOf(RotationOrder order);

using SinCos = SinCosOf<double>;

/// Exact where the answer is 0, 1/2 or 1, and as precise after a million turns as in the first.
SinCos sinCosDegrees(double degrees);

Mat3 rotationAbout(const Vec3& unitDirection, double degrees);

/// A direction of length 1 at right angles to this one.
Vec3 perpendicularTo(const Vec3& direction);

/// The least turn that takes one direction to another. Both have length 1.
Mat3 rotationBetween(const Vec3& from, const Vec3& to);

/// `degrees` holds the turns about x, y and z, whatever the order.
Mat3 eulerRotation(const Vec3& degrees, RotationOrder order);

/// Of all the angles that give this rotation, those closest to `nearby`.
Vec3 eulerAngles(const Mat3& rotation, RotationOrder order, const Vec3& nearby = Vec3(0));

/// (x, y, z, w), with w >= 0.
glm::dvec4 quaternionOf(const Mat3& rotation);

/// From a unit quaternion (x, y, z, w).
inline Mat3 rotationOf(const glm::dvec4& quaternion) {
    return glm::mat3_cast(glm::dquat(quaternion.w, Vec3(quaternion)));
}

} // namespace orrery
