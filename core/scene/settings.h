#pragma once

#include "core/scene/record.h"

namespace orrery {

enum class UpAxis { Y, Z };
enum class Handedness { Right, Left };

/// The properties of the scene as a whole.
namespace settings {
extern const Typed<double> fps;
extern const Typed<double> length;
extern const Typed<UpAxis> up;
extern const Typed<Handedness> handedness;
extern const Typed<QString> notes;
extern const Typed<QStringList> clips;
/// The one that plays. If it is none of them, the first does.
extern const Typed<QString> clip;
extern const Typed<bool> collisionShapes;
extern const Typed<Records> recordings;
/// It is no part of the schema, and is set together with `recordings`.
extern const Typed<SharedReplay> replay;
extern const Schema schema;
} // namespace settings

/// One of the scene's recordings.
namespace recordings {
extern const Typed<QString> file;
extern const Typed<QString> node;
extern const Schema schema;
} // namespace recordings

/// How a scene's numbers are drawn.
struct Convention {
    UpAxis upAxis = UpAxis::Y;
    Handedness handedness = Handedness::Right;

    int upIndex() const { return upAxis == UpAxis::Y ? 1 : 2; }
    /// The axis that lies on the ground beside x.
    int depthIndex() const { return 3 - upIndex(); }
    /// Takes a point to where it is in another convention, so that the picture stays the same.
    Mat3 into(const Convention& other) const {
        return Mat3(unitAxis(0), other.up(), other.front()) * glm::transpose(Mat3(unitAxis(0), up(), front()));
    }
    /// The axis that a node faces along.
    Vec3 forward() const { return unitAxis(upAxis == UpAxis::Y ? 2 : 0); }
    Vec3 up() const { return unitAxis(upIndex()); }
    /// Toward someone who has +x on their right and `up` overhead.
    Vec3 front() const { return glm::cross(unitAxis(0), up()) * (handedness == Handedness::Right ? 1.0 : -1.0); }
};

} // namespace orrery
