#pragma once

#include "core/math/affine.h"

namespace orrery {

/// The rule by which a node is turned to face some way.
struct Look {
    /// The turn, in a base frame, of a node with these axes, after which `axis` points along `wanted`. It is rigid in
    /// that frame, so the node keeps its scale there.
    Mat3 turn(const Mat3& baseFromNode, const Vec3& wanted, const Mat3& baseFromWorld) const;

    /// Of the node's own.
    Vec3 axis;
    /// The node's own axis that leans toward the hint.
    Vec3 ownUp;
    /// A direction in the world.
    Vec3 hint;
};

} // namespace orrery
