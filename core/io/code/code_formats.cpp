#include "core/io/code/code_formats.h"

#include "core/io/code/dialect.h"

namespace orrery {
namespace {

/// Printable ASCII stays, apart from what ends a literal or could start a trigraph or a tag.
template <class Units>
QString escaped(const Units& units, const char* format) {
    QString text = "\"";
    for (const auto unit : units) {
        const auto code = static_cast<unsigned>(static_cast<std::make_unsigned_t<decltype(unit)>>(unit));
        text += code >= ' ' && code <= '~' && !QStringView(u"\"\\?<").contains(QChar(code))
                    ? QString(QChar(code))
                    : QString::asprintf(format, code);
    }
    return text + u'"';
}

QString utf16Literal(const QString& text) {
    return escaped(text.toStdU16String(), "\\u%04x");
}

} // namespace

Result<Writing> writeGlm(const WriteRequest& request) {
    const Dialect glm{
        .file = R"(// Written by Orrery. Vectors are columns, and angles are degrees.
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <vector>

namespace scene {

%1
struct NodePose {
    const char* name;
    glm::dmat4 worldFromNode;
};

// Every node's matrix at t seconds, in the scene's own axes.
inline std::vector<NodePose> poseAt([[maybe_unused]] double t) {
%2    return {
%3    };
}

// Put this to the left of a matrix to draw it in OpenGL's right-handed axes with y up.
inline const glm::dmat4 glFromWorld = %4;

} // namespace scene
)",
        .declaration = "    const glm::dmat4 %1 = %2;\n",
        .entry = "        {%1, %2},\n",
        .numberFunction = "inline double %1(%2) { return %3; }\n",
        .numberType = "double ",
        .product = nullptr,
        .identity = "glm::dmat4(1)",
        .matrixFunctions =
            {{"translate", "inline glm::dmat4 translate(double x, double y, double z) { return "
                           "glm::translate(glm::dmat4(1), {x, y, z}); }\n"},
             {"rotate", "inline glm::dmat4 rotate(double degrees, double x, double y, double z) {\n    "
                        "return glm::rotate(glm::dmat4(1), glm::radians(degrees), {x, y, z});\n}\n"},
             {"scale", "inline glm::dmat4 scale(double x, double y, double z) { return "
                       "glm::scale(glm::dmat4(1), {x, y, z}); }\n"},
             {"uniformScale",
              "inline glm::dmat4 uniformScale(double factor) { return scale(factor, factor, factor); }\n"},
             {"shear", "inline glm::dmat4 shear(double xy, double xz, double yz) { return glm::dmat3(1, "
                       "0, 0, xy, 1, 0, xz, yz, 1); }\n"}},
        .mathName = [](const QString& name) -> QString {
            return name == u"pi" ? "glm::pi<double>()" : (name == u"min" || name == u"max" ? "std::f" : "std::") + name;
        },
        .literal = [](const QString& text) { return escaped(text.toStdString(), "\\%03o"); },
        .convention = {}};
    return writeCode(request.project, glm);
}

Result<Writing> writeThree(const WriteRequest& request) {
    const Dialect three{
        .file =
            R"(// Written by Orrery. Angles are degrees. To use a matrix, set an object's matrixAutoUpdate to false and copy the
// matrix into its matrix.
import { Matrix4, Vector3 } from 'three';

%1
// Every node's matrix at t seconds, in the scene's own axes.
export function poseAt(t) {
%2  return [
%3  ];
}

// Give this to the objects' parent, to draw them in three.js's right-handed axes with y up.
export const threeFromWorld = %4;
)",
        .declaration = "  const %1 = %2;\n",
        .entry = "    { name: %1, worldFromNode: %2 },\n",
        .numberFunction = "const %1 = (%2) => %3;\n",
        .numberType = "",
        .product = "product(%1)",
        .identity = "new Matrix4()",
        .matrixFunctions =
            {{"product", "const product = (...factors) => factors.reduce((left, right) => left.multiply(right), new "
                         "Matrix4());\n"},
             {"translate", "const translate = (x, y, z) => new Matrix4().makeTranslation(x, y, z);\n"},
             {"rotate", "const rotate = (degrees, x, y, z) => new Matrix4().makeRotationAxis(new Vector3(x, y, z), "
                        "degrees * Math.PI / 180);\n"},
             {"scale", "const scale = (x, y, z) => new Matrix4().makeScale(x, y, z);\n"},
             {"uniformScale", "const uniformScale = (factor) => scale(factor, factor, factor);\n"},
             {"shear",
              "const shear = (xy, xz, yz) => new Matrix4().set(1, xy, xz, 0, 0, 1, yz, 0, 0, 0, 1, 0, 0, 0, 0, 1);\n"}},
        .mathName = [](const QString& name) -> QString { return "Math." + (name == u"pi" ? "PI" : name); },
        .literal = utf16Literal,
        .convention = {}};
    return writeCode(request.project, three);
}

Result<Writing> writeUnity(const WriteRequest& request) {
    const Dialect unity{
        .file =
            R"(// Written by Orrery. Angles are degrees. A Transform cannot hold shear, so draw with the matrices, as in
// Graphics.DrawMesh.
using System;
using UnityEngine;

public static class ScenePose
{
%1
    // Every node's matrix at t seconds, in the scene's own axes.
    public static (string name, Matrix4x4 worldFromNode)[] PoseAt(double t)
    {
%2        return new (string, Matrix4x4)[] {
%3        };
    }

    // Put this to the left of a matrix to draw it in Unity's left-handed axes with y up.
    public static readonly Matrix4x4 UnityFromWorld = %4;
}
)",
        .declaration = "        Matrix4x4 %1 = %2;\n",
        .entry = "            (%1, %2),\n",
        .numberFunction = "    static double %1(%2) => %3;\n",
        .numberType = "double ",
        .product = nullptr,
        .identity = "Matrix4x4.identity",
        .matrixFunctions =
            {{"translate", "    static Matrix4x4 translate(double x, double y, double z) =>\n        "
                           "Matrix4x4.Translate(new Vector3((float)x, (float)y, (float)z));\n"},
             {"rotate", "    static Matrix4x4 rotate(double degrees, double x, double y, double z) =>\n        "
                        "Matrix4x4.Rotate(Quaternion.AngleAxis((float)(degrees % 360), new Vector3((float)x, (float)y, "
                        "(float)z)));\n"},
             {"scale", "    static Matrix4x4 scale(double x, double y, double z) =>\n        Matrix4x4.Scale(new "
                       "Vector3((float)x, (float)y, (float)z));\n"},
             {"uniformScale", "    static Matrix4x4 uniformScale(double factor) => scale(factor, factor, factor);\n"},
             {"shear", "    static Matrix4x4 shear(double xy, double xz, double yz) =>\n        new Matrix4x4 { m00 = "
                       "1, m11 = 1, m22 = 1, m33 = 1, m01 = (float)xy, m02 = (float)xz, m12 = (float)yz };\n"}},
        .mathName = [](const QString& name) -> QString {
            return "Math." + (name == u"pi"     ? "PI"
                              : name == u"ceil" ? "Ceiling"
                                                : name.front().toUpper() + name.mid(1));
        },
        .literal = utf16Literal,
        .convention = {.handedness = Handedness::Left}};
    return writeCode(request.project, unity);
}

} // namespace orrery
