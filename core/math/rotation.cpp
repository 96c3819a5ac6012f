#include "core/math/rotation.h"

#include <cmath>

namespace orrery {
namespace {

Vec3 nearestTurn(const Vec3& degrees, const Vec3& nearby) {
    // A tie at half a turn goes to +180, also when rounding has left it a hair short.
    return degrees + 360.0 * glm::floor((nearby - degrees) / 360.0 + (0.5 + 1e-12));
}

} // namespace

std::array<int, 3> axesOf(RotationOrder order) {
    constexpr std::array<std::array<int, 3>, 6> axes{
        {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
    return axes[static_cast<std::size_t>(order)];
}

SinCos sinCosDegrees(double degrees) {
    return SinCos::degrees(reducedDegrees(degrees));
}

Mat3 rotationAbout(const Vec3& unitDirection, double degrees) {
    const auto [sin, cos] = sinCosDegrees(degrees);
    const Vec3& n = unitDirection;
    const Mat3 along = glm::outerProduct(n, n);
    const Mat3 across(0, n.z, -n.y, -n.z, 0, n.x, n.y, -n.x, 0);
    // Rodrigues' formula, arranged so that a turn about x, y or z leaves that axis exactly as it was.
    return along + cos * (Mat3(1.0) - along) + sin * across;
}

Vec3 perpendicularTo(const Vec3& direction) {
    const Vec3 unit = direction / magnitude(direction);
    return glm::normalize(glm::cross(unit, unitAxis(std::abs(unit.z) < 0.9 ? 2 : 1)));
}

Mat3 rotationBetween(const Vec3& from, const Vec3& to) {
    const Vec3 across = glm::cross(from, to);
    const double sin = magnitude(across);
    return rotationAbout(sin > 1e-12 ? across / sin : perpendicularTo(from),
                         glm::degrees(std::atan2(sin, glm::dot(from, to))));
}

Mat3 eulerRotation(const Vec3& degrees, RotationOrder order) {
    Mat3 rotation(1.0);
    for (const int axis : axesOf(order)) {
        if (degrees[axis] != 0) {
            rotation = rotationAbout(unitAxis(axis), degrees[axis]) * rotation;
        }
    }
    return rotation;
}

Vec3 eulerAngles(const Mat3& rotation, RotationOrder order, const Vec3& nearby) {
    const auto [first, second, third] = axesOf(order);
    const double parity = (first + 1) % 3 == second ? 1 : -1;
    const double cosSecond = std::hypot(rotation[first][first], rotation[first][second]);

    Vec3 angles;
    angles[second] = glm::degrees(std::atan2(-parity * rotation[first][third], cosSecond));
    // In gimbal lock the first and third axes line up, so the third angle is free and stays where it was.
    const bool locked = cosSecond < 1e-14;
    angles[third] =
        locked ? nearby[third] : glm::degrees(std::atan2(parity * rotation[first][second], rotation[first][first]));
    // The first angle comes from what the third leaves over, which stays exact close to the lock.
    const Mat3 rest = rotationAbout(unitAxis(third), -angles[third]) * rotation;
    angles[first] = glm::degrees(std::atan2(-parity * rest[third][second], rest[second][second]));

    Vec3 twin = angles + 180.0;
    twin[second] = 180 - angles[second];
    angles = nearestTurn(angles, nearby);
    twin = nearestTurn(twin, nearby);
    return glm::distance(twin, nearby) < glm::distance(angles, nearby) - 1e-9 ? twin : angles;
}

glm::dvec4 quaternionOf(const Mat3& rotation) {
    const glm::dquat turn = glm::quat_cast(rotation);
    return glm::dvec4(turn.x, turn.y, turn.z, turn.w) * (turn.w < 0 ? -1.0 : 1.0);
}

} // namespace orrery
