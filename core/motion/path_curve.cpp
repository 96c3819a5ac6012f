#include "core/motion/path_curve.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace orrery {

namespace {

/// From the second point to the third. Each span lasts the square root of its length.
PathCurve::Piece pieceThrough(const std::array<Vec3, 4>& points, std::size_t endPoint) {
    const Vec3 chord = points[2] - points[1];
    const double own = std::sqrt(magnitude(chord));
    const auto tangentBeside = [&](const Vec3& step) {
        const double other = std::sqrt(magnitude(step));
        return (step / other - (step + chord) / (other + own)) * own + chord;
    };
    const Vec3 leaving = tangentBeside(points[1] - points[0]);
    const Vec3 arriving = tangentBeside(points[3] - points[2]);
    return {points[1], leaving, 3.0 * chord - 2.0 * leaving - arriving, leaving + arriving - 2.0 * chord, endPoint};
}

} // namespace

double PathCurve::Piece::lengthBetween(double from, double to) const {
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    const auto speeds = [&](double node) {
        return glm::length(velocityAt(middle - half * node)) + glm::length(velocityAt(middle + half * node));
    };
    return half * (128.0 / 225 * glm::length(velocityAt(middle)) + 0.47862867049936647 * speeds(0.5384693101056831) +
                   0.23692688505618908 * speeds(0.906179845938664));
}

PathCurve::PathCurve(std::span<const Vec3> points, bool isClosed) : start_(points.front()), isClosed_(isClosed) {
    std::vector<Vec3> distinct;
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < points.size() + (isClosed ? 1 : 0); ++index) {
        if (const Vec3& point = points[index % points.size()]; distinct.empty() || point != distinct.back()) {
            distinct.push_back(point);
            indexes.push_back(index);
        }
    }
    if (distinct.size() < 2) {
        return;
    }
    const Vec3 before = isClosed ? distinct.end()[-2] : 2.0 * distinct[0] - distinct[1];
    const Vec3 after = isClosed ? distinct[1] : 2.0 * distinct.back() - distinct.end()[-2];
    for (std::size_t end = 1; end < distinct.size(); ++end) {
        pieces_.push_back(pieceThrough({end > 1 ? distinct[end - 2] : before, distinct[end - 1], distinct[end],
                                        end + 1 < distinct.size() ? distinct[end + 1] : after},
                                       indexes[end]));
        addMarks(end - 1);
    }
    if (!std::isnormal(length_)) {
        pieces_.clear();
        marks_.clear();
        length_ = 0;
    }
}

/// A stretch is halved until its halves add up to it.
void PathCurve::addMarks(std::size_t piece) {
    constexpr double narrowest = 1e-7;
    const Piece& curve = pieces_[piece];
    const double tolerance = 1e-13 * curve.lengthBetween(0, 1);
    std::vector<double> ends{1, 0.5};
    for (double u = 0; !ends.empty();) {
        const double end = ends.back();
        const double middle = (u + end) / 2;
        const double whole = curve.lengthBetween(u, end);
        if (end - u > narrowest &&
            std::abs(curve.lengthBetween(u, middle) + curve.lengthBetween(middle, end) - whole) > tolerance) {
            ends.push_back(middle);
        } else {
            marks_.push_back({length_, piece, u, end});
            length_ += whole;
            u = end;
            ends.pop_back();
        }
    }
}

PathCurve::Place PathCurve::at(double distance) const {
    if (pieces_.empty()) {
        return {start_, Vec3(0)};
    }
    const double along = isClosed_ ? distance - length_ * std::floor(distance / length_) : distance;
    distance = along > 0 ? std::min(along, length_) : 0;
    const Mark& mark = std::ranges::upper_bound(marks_, distance, {}, &Mark::distance)[-1];
    const Piece& piece = pieces_[mark.piece];
    // Newton's method, which halves the bracket instead where it would leave it.
    double low = mark.u;
    double high = mark.end;
    double u = distance == length_ ? high : low;
    for (int step = 0; step < 60; ++step) {
        const double excess = piece.lengthBetween(mark.u, u) - (distance - mark.distance);
        if (std::abs(excess) <= 1e-15 * length_) {
            break;
        }
        (excess > 0 ? high : low) = u;
        const double next = u - excess / glm::length(piece.velocityAt(u));
        u = next > low && next < high ? next : (low + high) / 2;
    }
    // Where the curve turns back on itself it has no velocity, and its piece is straight at that end.
    Vec3 heading = piece.velocityAt(u);
    if (const Vec3 chord = piece.at(1) - piece.a; magnitude(heading) <= 1e-12 * magnitude(chord)) {
        heading = chord;
    }
    return {piece.at(u), heading / magnitude(heading)};
}

} // namespace orrery
