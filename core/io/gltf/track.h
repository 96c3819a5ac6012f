#pragma once

#include "core/math/rotation.h"
#include "core/motion/keyframe_curve.h"

namespace orrery {

/// What a track drives. A node with shear is T * R * S, and then a second rotation.
enum TrackPath { TranslationPath, RotationPath, ScalePath, InnerRotationPath };

/// The keys of one value of one node, in glTF's axes.
struct Track {
    /// From 0 on, and rising even as floats.
    std::vector<double> seconds = {};
    /// One for each time, or three if it is cubic: the tangent before, the value and the tangent after.
    std::vector<glm::dvec4> rows = {};
    Interpolation interpolation = Interpolation::Linear;

    bool isEmpty() const { return seconds.empty(); }
    bool isTangent(std::size_t row) const { return interpolation == Interpolation::Cubic && row % 3 != 1; }
};

/// `axes` takes the scene's axes to glTF's.
glm::dvec4 inGltfAxes(const glm::dvec4& value, TrackPath path, const Mat3& axes);

/// The keys of one value of a node, as glTF means them: angles are quaternions.
struct NodeKeys {
    glm::dvec4 at(double seconds) const { return meaningOf(curve.at(seconds)); }
    glm::dvec4 meaningOf(const glm::dvec4& row) const;

    const KeyframeCurve& curve;
    TrackPath path;
    RotationOrder order;
};

/// The same keys and the same curve where glTF has that kind, and else cubic keys that are fitted to it. It is empty if
/// glTF cannot say that, as for a key before time 0.
Track trackOf(const NodeKeys& keys, const Mat3& axes);

} // namespace orrery
