#include "core/explain/writing.h"

#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {

namespace {

QString exact(double number) {
    return QString::fromStdString(exactNumber(number));
}

QString latexOf(const Term& factor, AngleUnit angles) {
    QString term = factor.symbol(angles);
    if (factor.kind == Term::Kind::Rotate) {
        term.replace(QRegularExpression("^R([xyz])"), "R_\\1");
        term.insert(term.size() - 1, angles == AngleUnit::Degrees ? "^\\circ" : "");
    } else if (factor.kind == Term::Kind::Other) {
        term = "\\mathrm{" + term + "}";
    }
    return factor.isInverse ? term + "^{-1}" : term;
}

RotationInWords eulerInWords(const Mat3& rotation, RotationOrder order, const std::array<QString, 3>& names,
                             const Notation& notation) {
    const Vec3 degrees = eulerAngles(rotation, order);
    const auto [first, second, third] = axesOf(order);
    QStringList parts;
    for (const int axis : {first, second, third}) {
        parts << names.at(axis) + u' ' + roundedNumber(notation.shown(degrees[axis]), 3) + notation.unit();
    }
    const bool isLocked = std::abs(sinCosDegrees(degrees[second]).cos) < 1e-6;
    return {parts.join(", "), isLocked ? Text::tr("Gimbal lock: with %1 at a right angle, %2 and %3 turn about the "
                                                  "same line, and only their sum or difference counts.")
                                             .arg(names.at(second), names.at(first), names.at(third))
                                       : QString()};
}

} // namespace

glm::dmat4 writtenFor(Vectors vectors, const glm::dmat4& matrix) {
    return vectors == Vectors::Rows ? glm::transpose(matrix) : matrix;
}

QString matrixAs(Markup markup, const glm::dmat4& written) {
    QStringList rows;
    for (int row = 0; row < 4; ++row) {
        QStringList cells;
        for (int column = 0; column < 4; ++column) {
            const double number = written[column][row];
            cells << (markup == Markup::NumPy ? exact(number)
                                              : roundedNumber(number, markup == Markup::Latex ? 4 : 6)
                                                    .rightJustified(markup == Markup::Text ? 10 : 0));
        }
        rows << cells.join(std::array{" ", " & ", ", "}.at(static_cast<int>(markup)));
    }
    if (markup == Markup::Latex) {
        return "\\begin{bmatrix}\n" + rows.join(" \\\\\n") + "\n\\end{bmatrix}";
    }
    return markup == Markup::NumPy ? "np.array([[" + rows.join("], [") + "]])" : rows.join(u'\n');
}

QString productAs(Markup markup, const Product& product, Vectors vectors, AngleUnit angles) {
    QStringList terms;
    for (const Term& factor : product.terms) {
        if (markup == Markup::NumPy) {
            terms << matrixAs(markup, writtenFor(vectors, fullMatrix(factor.matrix))) + "  # " + factor.label(angles);
        } else {
            terms << (markup == Markup::Latex ? latexOf(factor, angles) : factor.label(angles));
        }
    }
    if (vectors == Vectors::Rows) {
        std::ranges::reverse(terms);
    }
    if (markup == Markup::NumPy) {
        return terms.isEmpty() ? "np.eye(4)" : "(\n    " + terms.join("\n    @ ") + "\n)";
    }
    const QString line = terms.isEmpty() ? "I" : terms.join(markup == Markup::Latex ? " \\, " : " * ");
    return line + " =\n" + matrixAs(markup, writtenFor(vectors, fullMatrix(product.matrix)));
}

QString urdfOrigin(const Affine& matrix) {
    const auto spaced = [](const Vec3& vector) {
        return exact(vector.x) + u' ' + exact(vector.y) + u' ' + exact(vector.z);
    };
    const Vec3 degrees = eulerAngles(rigidRotation(matrix.linear).value_or(Mat3(1.0)), RotationOrder::Xyz);
    return QStringLiteral(R"(<origin xyz="%1" rpy="%2"/>)")
        .arg(spaced(withoutRoundoff(matrix.origin, Vec3(0))), spaced(glm::radians(withoutRoundoff(degrees, Vec3(0)))));
}

RotationInWords rotationInWords(const Affine& matrix, RotationReading reading, const Convention& convention,
                                AngleUnit angles) {
    const std::optional<Mat3> rotation = rigidRotation(matrix.linear);
    const Notation notation = Notation::angle(angles);
    if (!rotation) {
        return {{}, Text::tr("The x or y axis has collapsed, so there is no rotation to read.")};
    }
    const glm::dvec4 quaternion = quaternionOf(*rotation);
    const double sin = magnitude(Vec3(quaternion));
    switch (reading) {
    case RotationReading::Quaternion:
        return {QStringLiteral("(x, y, z, w) = (%1, %2)")
                    .arg(roundedVector(Vec3(quaternion), 4), roundedNumber(quaternion.w, 4))};
    case RotationReading::AxisAngle:
        return {sin < 1e-12
                    ? Text::tr("No turn")
                    : Text::tr("%1 about (%2)")
                          .arg(roundedNumber(notation.shown(glm::degrees(2 * std::atan2(sin, quaternion.w))), 3) +
                                   notation.unit(),
                               roundedVector(Vec3(quaternion) / sin, 4))};
    case RotationReading::YawPitchRoll:
        // Yaw is about the up axis, and roll about the forward one.
        return convention.upAxis == UpAxis::Z
                   ? eulerInWords(*rotation, RotationOrder::Xyz, {Text::tr("roll"), Text::tr("pitch"), Text::tr("yaw")},
                                  notation)
                   : eulerInWords(*rotation, RotationOrder::Zxy, {Text::tr("pitch"), Text::tr("yaw"), Text::tr("roll")},
                                  notation);
    default:
        return eulerInWords(*rotation, static_cast<RotationOrder>(reading), {"x", "y", "z"}, notation);
    }
}

} // namespace orrery
