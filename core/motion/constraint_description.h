#pragma once

#include "core/kinematics/inverse_kinematics.h"
#include "core/motion/factor.h"
#include "core/motion/look.h"
#include "core/motion/path_curve.h"
#include "core/scene/node.h"

/// What constraints do, as plain data, for those who must do the same: a solver, an export or a drawing.
namespace orrery {

/// How far a constraint acts.
struct Weight : KeyedNumber {
    double at(double seconds) const { return std::clamp(KeyedNumber::at(seconds), 0.0, 1.0); }
};

/// Its one read is its target.
struct LookDescription {
    Look look;
    Weight weight;
};

/// It measures the position, and then the quaternion.
struct PathDescription {
    double distanceAt(double seconds) const { return distance.at(seconds) + speed * seconds; }

    std::shared_ptr<const PathCurve> curve;
    double speed;
    KeyedNumber distance;
    Weight weight;
    /// Set if it turns the node.
    std::optional<Look> look;
    /// The node's shear and scale, as the look finds them.
    Mat3 stretch;
    /// The constants or keyframes that it stands in for, which hold at the weight 0.
    Factors ownPosition;
    Factors ownRotation;
};

struct FormulaInput {
    enum class Quantity { X, Y, Z, Distance };

    QString name;
    NodeId node;
    NodeId frame;
    Quantity quantity;
    /// If there is one, the input is the value of the node's joint of this name.
    QString joint;
};

/// It measures one number for each.
struct InputsDescription {
    std::vector<FormulaInput> inputs;
};

/// It reads its target, and then its pole if it has one.
struct ReachDescription {
    ReachMatch match;
    Vec3 aimAxis;
    NodeId from;
    Weight weight;
};

using ConstraintDescription =
    std::variant<std::monostate, LookDescription, PathDescription, InputsDescription, ReachDescription>;

} // namespace orrery
