#pragma once

#include "core/math/affine.h"
#include "core/result.h"

namespace orrery {

/// A pose as another program has printed it.
struct PoseText {
    /// What the text leaves open.
    struct Choices {
        bool isWFirst = false;
        bool isByColumns = false;
        bool isInDegrees = false;
        bool isRotationVector = false;
        bool isInverse = false;
        /// Of one of the text's lengths.
        double unit = 1;
    };
    enum class Turn { None, Angles, Quaternion, Matrix, Vector };

    /// A failure says what a pose looks like.
    static Result<PoseText> read(const QString& text);

    /// A rotation that is nearly one, as rounded numbers are, is made exactly one.
    Result<Affine> matrix(const Choices& choices) const;
    /// "a position and a quaternion"
    QString inWords(const Choices& choices) const;

    std::optional<Vec3> position = std::nullopt;
    Turn turn = Turn::None;
    /// Roll, pitch and yaw; a quaternion; a matrix's nine, in the text's order; or an axis times an angle.
    std::vector<double> numbers = {};
    /// The text says how its numbers for the turn are meant: in radians, as x, y, z, w, or by rows.
    bool isCertain = false;
    /// It is a URDF origin, and so comes before any joint.
    bool isOrigin = false;
    /// The name of the frame that it is in, if the text has one.
    QString frame = {};
};

} // namespace orrery
