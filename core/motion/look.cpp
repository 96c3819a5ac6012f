#include "core/motion/look.h"

#include "core/math/decompose.h"

namespace orrery {

Mat3 Look::turn(const Mat3& baseFromNode, const Vec3& wanted, const Mat3& baseFromWorld) const {
    const Vec3 facing = baseFromNode * axis;
    if (!std::isnormal(magnitude(facing)) || !std::isnormal(magnitude(wanted))) {
        return Mat3(1.0);
    }
    const std::optional<Mat3> from = rigidRotation(Mat3(facing, baseFromNode * ownUp, Vec3(0)));
    const std::optional<Mat3> to = rigidRotation(Mat3(wanted, baseFromWorld * hint, Vec3(0)));
    // Straight along the hint, no roll is better than another.
    return from && to ? *to * glm::transpose(*from)
                      : rotationBetween(facing / magnitude(facing), wanted / magnitude(wanted));
}

} // namespace orrery
