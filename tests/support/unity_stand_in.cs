// As much of UnityEngine as exported code uses, written from Unity's scripting reference. Numbers are floats, mRC and
// [R, C] are row R and column C, vectors are columns, and angles are degrees.
using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }

        // The length of the axis does not count.
        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            double half = angle * Math.PI / 360;
            float factor = (float)(Math.Sin(half) / Math.Sqrt(axis.x * axis.x + axis.y * axis.y + axis.z * axis.z));
            return new Quaternion(axis.x * factor, axis.y * factor, axis.z * factor, (float)Math.Cos(half));
        }

        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion(
            a.w * b.x + b.w * a.x + a.y * b.z - a.z * b.y,
            a.w * b.y + b.w * a.y + a.z * b.x - a.x * b.z,
            a.w * b.z + b.w * a.z + a.x * b.y - a.y * b.x,
            a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
    }

    public struct Matrix4x4
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;

        public float this[int row, int column] =>
            new[] { m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33 }[row + 4 * column];

        static Matrix4x4 Of(Func<int, int, float> at) => new Matrix4x4
        {
            m00 = at(0, 0), m01 = at(0, 1), m02 = at(0, 2), m03 = at(0, 3),
            m10 = at(1, 0), m11 = at(1, 1), m12 = at(1, 2), m13 = at(1, 3),
            m20 = at(2, 0), m21 = at(2, 1), m22 = at(2, 2), m23 = at(2, 3),
            m30 = at(3, 0), m31 = at(3, 1), m32 = at(3, 2), m33 = at(3, 3)
        };

        public static Matrix4x4 identity => Of((row, column) => row == column ? 1 : 0);

        public static Matrix4x4 Scale(Vector3 v) => new Matrix4x4 { m00 = v.x, m11 = v.y, m22 = v.z, m33 = 1 };

        public static Matrix4x4 Translate(Vector3 v) =>
            new Matrix4x4 { m00 = 1, m11 = 1, m22 = 1, m33 = 1, m03 = v.x, m13 = v.y, m23 = v.z };

        // Each column is an axis turned by q. A quarter turn about y takes z to x, as it turns Unity's forward to right.
        public static Matrix4x4 Rotate(Quaternion q) => Of((row, column) =>
        {
            var axis = new Quaternion(column == 0 ? 1 : 0, column == 1 ? 1 : 0, column == 2 ? 1 : 0, 0);
            Quaternion turned = q * axis * new Quaternion(-q.x, -q.y, -q.z, q.w);
            return new[] { turned.x, turned.y, turned.z, column == 3 ? 1 : 0 }[row];
        });

        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) => Of((row, column) =>
            a[row, 0] * b[0, column] + a[row, 1] * b[1, column] + a[row, 2] * b[2, column] + a[row, 3] * b[3, column]);
    }
}
