#pragma once

#include "core/math/affine.h"

#include <QString>

/// A pose for other programs, with exact numbers. Only a matrix has scale and shear.
namespace orrery {

enum class PoseForm { QuaternionXyzw, QuaternionWxyz, Rotation, ThreeRows, Matlab, Yaml, Echo };
QString poseAs(PoseForm form, const Affine& pose);

/// The command for ROS 2, with the names quoted for the shell.
QString staticTransformCommand(const Affine& parentFromChild, const QString& parent, const QString& child);

} // namespace orrery
