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

Dialect glmDialect() {
    return {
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
%2}

// Put this to the left of a matrix to draw it in OpenGL's right-handed axes with y up.
inline const glm::dmat4 glFromWorld = %3;

} // namespace scene
)",
        .constant = "const ",
        .result = "    return {\n%1    };\n",
        .entry = "        {%1, %2},\n",
        .table = "inline const std::vector<double> %1{\n%2};\n",
        .margin = "",
        .indent = "    ",
        .functionStart = "inline ",
        .types = {{"Vector", "glm::dvec3"}, {"Matrix", "glm::dmat4"}, {"Table", "const std::vector<double>&"}},
        .roundoff = "1e-14",
        .numberFunction = "inline double %1(%2) { return %3; }\n",
        .numberType = "double ",
        .identity = "glm::dmat4(1)",
        .ownFunctions =
            {{"translate", "inline glm::dmat4 translate(double x, double y, double z) { return "
                           "glm::translate(glm::dmat4(1), {x, y, z}); }\n"},
             {"rotate", "inline glm::dmat4 rotate(double degrees, double x, double y, double z) {\n    "
                        "return glm::rotate(glm::dmat4(1), glm::radians(degrees), {x, y, z});\n}\n"},
             {"scale", "inline glm::dmat4 scale(double x, double y, double z) { return "
                       "glm::scale(glm::dmat4(1), {x, y, z}); }\n"},
             {"uniformScale",
              "inline glm::dmat4 uniformScale(double factor) { return scale(factor, factor, factor); }\n"},
             {"shear", "inline glm::dmat4 shear(double xy, double xz, double yz) { return glm::dmat3(1, "
                       "0, 0, xy, 1, 0, xz, yz, 1); }\n"},
             {"vec", "inline glm::dvec3 vec(double x, double y, double z) { return {x, y, z}; }\n"},
             {"cell", "inline double cell(const glm::dmat4& m, int row, int column) { return m[column][row]; }\n"},
             {"fromAxes",
              "inline glm::dmat4 fromAxes(glm::dvec3 x, glm::dvec3 y, glm::dvec3 z) { return glm::dmat3(x, y, z); }\n"},
             {"times", "inline glm::dmat4 times(const glm::dmat4& a, const glm::dmat4& b) { return a * b; }\n"},
             {"count",
              "inline int count(const std::vector<double>& table) { return static_cast<int>(table.size()); }\n"}},
        .mathName = [](const QString& name) -> QString {
            return name == u"pi" ? "glm::pi<double>()" : (name == u"min" || name == u"max" ? "std::f" : "std::") + name;
        },
        .literal = [](const QString& text) { return escaped(text.toStdString(), "\\%03o"); },
        .convention = {}};
}

Dialect threeDialect() {
    return {
        .file =
            R"(// Written by Orrery. Angles are degrees. To use a matrix, set an object's matrixAutoUpdate to false and copy the
// matrix into its matrix.
import { Matrix4, Vector3 } from 'three';

%1
// Every node's matrix at t seconds, in the scene's own axes.
export function poseAt(t) {
%2}

// Give this to the objects' parent, to draw them in three.js's right-handed axes with y up.
export const threeFromWorld = %3;
)",
        .constant = "const ",
        .result = "  return [\n%1  ];\n",
        .entry = "    { name: %1, worldFromNode: %2 },\n",
        .table = "const %1 = [\n%2];\n",
        .margin = "",
        .indent = "  ",
        .functionStart = "function ",
        .types = {},
        .roundoff = "1e-14",
        .numberFunction = "const %1 = (%2) => %3;\n",
        .numberType = "",
        .identity = "new Matrix4()",
        .ownFunctions =
            {{"product", "const product = (...factors) => factors.reduce((left, right) => left.multiply(right), new "
                         "Matrix4());\n"},
             {"translate", "const translate = (x, y, z) => new Matrix4().makeTranslation(x, y, z);\n"},
             {"rotate", "const rotate = (degrees, x, y, z) => new Matrix4().makeRotationAxis(new Vector3(x, y, z), "
                        "degrees * Math.PI / 180);\n"},
             {"scale", "const scale = (x, y, z) => new Matrix4().makeScale(x, y, z);\n"},
             {"uniformScale", "const uniformScale = (factor) => scale(factor, factor, factor);\n"},
             {"shear",
              "const shear = (xy, xz, yz) => new Matrix4().set(1, xy, xz, 0, 0, 1, yz, 0, 0, 0, 1, 0, 0, 0, 0, 1);\n"},
             {"vec", "const vec = (x, y, z) => [x, y, z];\n"},
             {"cell", "const cell = (m, row, column) => m.elements[4 * column + row];\n"},
             {"fromAxes",
              "const fromAxes = (x, y, z) => new Matrix4().fromArray([...x, 0, ...y, 0, ...z, 0, 0, 0, 0, 1]);\n"},
             {"times", "const times = (a, b) => a.clone().multiply(b);\n"},
             {"count", "const count = (table) => table.length;\n"}},
        .mathName = [](const QString& name) -> QString { return "Math." + (name == u"pi" ? "PI" : name); },
        .literal = utf16Literal,
        .convention = {}};
}

Dialect unityDialect() {
    return {
        .file =
            R"(// Written by Orrery. Angles are degrees. A Transform cannot hold shear, so draw with the matrices, as in
// Graphics.DrawMesh.
using System;
using UnityEngine;

public static class ScenePose
{
%1
    // Mono's compiler cannot return an array of named tuples without this cast.
    static T resultOf<T>(Func<double, T> function, object value) => (T)value;

    // Every node's matrix at t seconds, in the scene's own axes.
    public static (string name, Matrix4x4 worldFromNode)[] PoseAt(double t)
    {
%2    }

    // Put this to the left of a matrix to draw it in Unity's left-handed axes with y up.
    public static readonly Matrix4x4 UnityFromWorld = %3;
}
)",
        .constant = "",
        .result = "        return resultOf(PoseAt, new (string, Matrix4x4)[] {\n%1        });\n",
        .entry = "            (%1, %2),\n",
        .table = "    static readonly double[] %1 = {\n%2    };\n",
        .margin = "    ",
        .indent = "    ",
        .functionStart = "static ",
        .types = {{"Vector", "double[]"}, {"Matrix", "Matrix4x4"}, {"Table", "double[]"}},
        .roundoff = "1e-6",
        .numberFunction = "    static double %1(%2) => %3;\n",
        .numberType = "double ",
        .identity = "Matrix4x4.identity",
        .ownFunctions =
            {{"translate", "    static Matrix4x4 translate(double x, double y, double z) =>\n        "
                           "Matrix4x4.Translate(new Vector3((float)x, (float)y, (float)z));\n"},
             {"rotate", "    static Matrix4x4 rotate(double degrees, double x, double y, double z) =>\n        "
                        "Matrix4x4.Rotate(Quaternion.AngleAxis((float)(degrees % 360), new Vector3((float)x, (float)y, "
                        "(float)z)));\n"},
             {"scale", "    static Matrix4x4 scale(double x, double y, double z) =>\n        Matrix4x4.Scale(new "
                       "Vector3((float)x, (float)y, (float)z));\n"},
             {"uniformScale", "    static Matrix4x4 uniformScale(double factor) => scale(factor, factor, factor);\n"},
             {"shear", "    static Matrix4x4 shear(double xy, double xz, double yz) =>\n        new Matrix4x4 { m00 = "
                       "1, m11 = 1, m22 = 1, m33 = 1, m01 = (float)xy, m02 = (float)xz, m12 = (float)yz };\n"},
             {"vec", "    static double[] vec(double x, double y, double z) => new[] { x, y, z };\n"},
             {"cell", "    static double cell(Matrix4x4 m, int row, int column) => m[row, column];\n"},
             {"fromAxes", "    static Matrix4x4 fromAxes(double[] x, double[] y, double[] z) => new Matrix4x4 {\n"
                          "        m00 = (float)x[0], m01 = (float)y[0], m02 = (float)z[0],\n"
                          "        m10 = (float)x[1], m11 = (float)y[1], m12 = (float)z[1],\n"
                          "        m20 = (float)x[2], m21 = (float)y[2], m22 = (float)z[2], m33 = 1 };\n"},
             {"times", "    static Matrix4x4 times(Matrix4x4 a, Matrix4x4 b) => a * b;\n"},
             {"count", "    static int count(double[] table) => table.Length;\n"}},
        .mathName = [](const QString& name) -> QString {
            return "Math." + (name == u"pi"     ? "PI"
                              : name == u"ceil" ? "Ceiling"
                                                : name.front().toUpper() + name.mid(1));
        },
        .literal = utf16Literal,
        .convention = {.handedness = Handedness::Left}};
}

} // namespace orrery
