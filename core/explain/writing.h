#pragma once

#include "core/explain/product.h"

namespace orrery {

enum class Vectors { Columns, Rows };
enum class Markup { Text, Latex, NumPy };
/// The first six are the orders of RotationOrder.
enum class RotationReading { Xyz, Xzy, Yxz, Yzx, Zxy, Zyx, YawPitchRoll, Quaternion, AxisAngle };

/// The matrix as it is written for such vectors.
glm::dmat4 writtenFor(Vectors vectors, const glm::dmat4& matrix);

/// NumPy's numbers are exact, and the others are rounded.
QString matrixAs(Markup markup, const glm::dmat4& written);
QString productAs(Markup markup, const Product& product, Vectors vectors, AngleUnit angles);
/// `<origin xyz rpy>`, which has no scale or shear.
QString urdfOrigin(const Affine& matrix);

struct RotationInWords {
    QString text;
    /// It names gimbal lock, or says that there is no rotation to read.
    QString warning = {};
};
RotationInWords rotationInWords(const Affine& matrix, RotationReading reading, const Convention& convention,
                                AngleUnit angles);

} // namespace orrery
