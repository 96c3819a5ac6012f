#pragma once

#include "core/math/affine.h"

#include <span>
#include <vector>

namespace orrery {

/// The centripetal Catmull-Rom spline through some points, measured by arc length.
class PathCurve {
public:
    /// a + b * u + c * u^2 + d * u^3, for u from 0 to 1.
    struct Piece {
        Vec3 at(double u) const { return a + (b + (c + d * u) * u) * u; }
        Vec3 velocityAt(double u) const { return b + (2.0 * c + 3.0 * d * u) * u; }
        /// By five-point Gauss-Legendre quadrature, which is exact enough between two marks.
        double lengthBetween(double from, double to) const;

        Vec3 a, b, c, d;
        /// The index, among those that were given, of the point that it ends at. That is one past the last for the
        /// piece that closes the curve.
        std::size_t endPoint;
    };
    /// A place whose distance along the curve is known. From it, the curve keeps to its piece as far as `end`.
    struct Mark {
        double distance;
        std::size_t piece;
        double u;
        double end;
    };
    struct Place {
        Vec3 position;
        /// Of length 1, or zero if the curve has no length.
        Vec3 direction;
    };

    /// There must be a point. One that repeats the point before counts once.
    PathCurve(std::span<const Vec3> points, bool isClosed);

    /// A closed curve wraps, and an open one holds at both ends.
    Place at(double distance) const;
    double length() const { return length_; }
    bool isClosed() const { return isClosed_; }
    /// None if all the points are the same, or the length overflows.
    const std::vector<Piece>& pieces() const { return pieces_; }
    const std::vector<Mark>& marks() const { return marks_; }

private:
    void addMarks(std::size_t piece);

    Vec3 start_;
    bool isClosed_;
    std::vector<Piece> pieces_;
    std::vector<Mark> marks_;
    double length_ = 0;
};

} // namespace orrery
