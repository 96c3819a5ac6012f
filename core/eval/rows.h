#pragma once

#include "core/math/affine.h"

namespace orrery {

#ifdef __GNUC__
/// Four doubles, which the compiler keeps in whatever vector registers the function may use.
using Row = double __attribute__((vector_size(32)));
#else
using Row = glm::dvec4;
#endif

/// An Affine laid out for vector instructions. Its product adds the same terms in the same order.
struct alignas(32) Rows {
    Row x;
    Row y;
    Row z;

    static Rows of(const Mat3& m, const Vec3& origin) {
        return {Row{m[0].x, m[1].x, m[2].x, origin.x}, Row{m[0].y, m[1].y, m[2].y, origin.y},
                Row{m[0].z, m[1].z, m[2].z, origin.z}};
    }
    static Rows of(const Affine& matrix) { return of(matrix.linear, matrix.origin); }

    Affine affine() const {
        return {Mat3(x[0], y[0], z[0], x[1], y[1], z[1], x[2], y[2], z[2]), Vec3(x[3], y[3], z[3])};
    }

    bool isFinite() const {
        const Row zeros = x * 0.0 + y * 0.0 + z * 0.0;
        return zeros[0] + zeros[1] + zeros[2] + zeros[3] == 0;
    }

    Rows operator*(const Rows& right) const {
        const auto times = [&right](const Row& row) {
            return row[0] * right.x + row[1] * right.y + row[2] * right.z + row * Row{0, 0, 0, 1};
        };
        return {times(x), times(y), times(z)};
    }
};

} // namespace orrery
