#pragma once

#include "core/math/rotation.h"

namespace orrery {

/// The values of T(position) * R(rotation) * H(shear) * S(scale).
struct Placement {
    Vec3 position{0.0};
    Vec3 rotation{0.0};
    RotationOrder order = RotationOrder::Xyz;
    Vec3 shear{0.0};
    Vec3 scale{1.0};
};

Affine compose(const Placement& placement);

/// Many placements give the same matrix. This is the one most like `like`: the same rotation order, the nearest
/// angles and, unless the matrix is mirrored where `like` is not or the reverse, the same signs of scale.
/// With an `innerTurn` O, the matrix is read as T * R * O * H * S.
Placement decompose(const Affine& matrix, const Placement& like = {}, const Mat3& innerTurn = Mat3(1.0));

/// The rotation left when scale, shear and mirroring are dropped: x keeps its direction, y is made perpendicular to
/// it, and z is their cross product. Nothing if x or y has collapsed.
std::optional<Mat3> rigidRotation(const Mat3& matrix);

} // namespace orrery
