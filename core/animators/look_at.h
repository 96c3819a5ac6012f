#pragma once

#include "core/animators/animator.h"

namespace orrery {

namespace lookAt {
extern const Typed<NodeId> target;
extern const Typed<Vec3> axis;
extern const Typed<Vec3> up;
extern const AnimatorKind kind;
} // namespace lookAt

/// Turns one axis of a node toward a point.
struct LookAt {
    LookAt(const Record& animator, const Convention& convention);

    /// The turn is rigid in the frame that `local` leads to, so the node keeps its scale there.
    Mat3 turn(const Affine& local, const Affine& worldFromBase, const Vec3& targetInWorld) const;

    Vec3 axis;
    /// The node's own axis that leans toward the hint.
    Vec3 ownUp;
    Vec3 hint;
};

} // namespace orrery
