#include "core/shapes/surface.h"

#include <algorithm>

namespace orrery {

namespace {

constexpr int trianglesPerLeaf = 4;
/// Triangles that meet at the nearest point give distances that differ by rounding alone.
constexpr double tie = 1 + 1e-9;

double squared(const Vec3& vector) {
    return glm::dot(vector, vector);
}

Vec3 nearestOnEdge(const Vec3& a, const Vec3& b) {
    const Vec3 edge = b - a;
    return edge == Vec3(0) ? a : a + edge * std::clamp(-glm::dot(a, edge) / squared(edge), 0.0, 1.0);
}

} // namespace

/// It works in coordinates whose origin is the point that was asked about.
struct Surface::Search {
    const Surface& surface;
    Affine matrix;
    double bestSquared;
    std::optional<Vec3> point = std::nullopt;
    Vec3 faceNormal{0.0};

    double squaredDistanceTo(int branch) const {
        const Box box = surface.branches_[branch].box.mapped(matrix);
        return squared(glm::max(glm::max(box.low, -box.high), 0.0));
    }

    void visit(const Branch& branch) {
        if (branch.halves == 0) {
            std::for_each(surface.triangles_.begin() + branch.first, surface.triangles_.begin() + branch.end,
                          [this](const Triangle& triangle) { visit(triangle); });
            return;
        }
        const std::array distances{squaredDistanceTo(branch.halves), squaredDistanceTo(branch.halves + 1)};
        const int nearer = distances[1] < distances[0] ? 1 : 0;
        for (const int half : {nearer, 1 - nearer}) {
            if (distances[half] <= bestSquared * tie) {
                visit(surface.branches_[branch.halves + half]);
            }
        }
    }

    void visit(const Triangle& triangle) {
        const Vec3 a = matrix * Vec3(triangle[0]);
        const Vec3 b = matrix * Vec3(triangle[1]);
        const Vec3 c = matrix * Vec3(triangle[2]);
        const Vec3 across = glm::cross(b - a, c - a);
        const Vec3 normal = across == Vec3(0) ? across : across / magnitude(across);
        const double height = glm::dot(a, normal);
        if (height * height > bestSquared * tie) {
            return;
        }
        const auto isInside = [&](const Vec3& from, const Vec3& to) {
            return glm::dot(glm::cross(from, to - from), normal) > 0;
        };
        const Vec3 found =
            isInside(a, b) && isInside(b, c) && isInside(c, a)
                ? normal * height
                : std::ranges::min({nearestOnEdge(a, b), nearestOnEdge(b, c), nearestOnEdge(c, a)}, {}, squared);
        // Of the faces round an edge, the one that faces the point most squarely tells inside from outside.
        const bool facesBetter = !point || std::abs(height) > std::abs(glm::dot(*point, faceNormal));
        if (squared(found) * tie < bestSquared || (squared(found) <= bestSquared * tie && facesBetter)) {
            bestSquared = squared(found);
            point = found;
            faceNormal = normal;
        }
    }
};

Surface::Surface(const Mesh& mesh) : origin_(mesh.origin) {
    Vec3 opening(0);
    double area = 0;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[index + which]]; };
        Triangle triangle{corner(0).position, corner(1).position, corner(2).position};
        Vec3 across = glm::cross(Vec3(triangle[1] - triangle[0]), Vec3(triangle[2] - triangle[0]));
        if (glm::dot(across, Vec3(corner(0).normal + corner(1).normal + corner(2).normal)) < 0) {
            std::swap(triangle[1], triangle[2]);
            across = -across;
        }
        if (across != Vec3(0)) {
            triangles_.push_back(triangle);
            opening += across;
            area += magnitude(across);
        }
    }
    isClosed_ = magnitude(opening) < 1e-5 * area;

    branches_.push_back({{}, 0, static_cast<int>(triangles_.size())});
    for (std::size_t index = 0; index < branches_.size(); ++index) {
        auto [box, first, end, halves] = branches_[index];
        for (int triangle = first; triangle < end; ++triangle) {
            for (const glm::vec3& corner : triangles_[triangle]) {
                box.add(Vec3(corner));
            }
        }
        if (end - first > trianglesPerLeaf) {
            const Vec3 size = box.halfSize();
            const int axis = std::ranges::max({0, 1, 2}, {}, [&](int which) { return size[which]; });
            const int middle = (first + end) / 2;
            std::ranges::nth_element(
                triangles_.begin() + first, triangles_.begin() + middle, triangles_.begin() + end, {},
                [axis](const Triangle& corners) { return (corners[0] + corners[1] + corners[2])[axis]; });
            halves = static_cast<int>(branches_.size());
            branches_.insert(branches_.end(), {{{}, first, middle}, {{}, middle, end}});
        }
        branches_[index] = {box, first, end, halves};
    }
}

std::optional<Surface::Nearest> Surface::nearest(const Affine& worldFromMesh, const Vec3& point, double reach) const {
    Search search{*this, {worldFromMesh.linear, worldFromMesh * origin_ - point}, reach * reach};
    if (search.squaredDistanceTo(0) <= search.bestSquared) {
        search.visit(branches_.front());
    }
    if (!search.point) {
        return std::nullopt;
    }
    const double volume = glm::determinant(worldFromMesh.linear);
    const Vec3 outward = volume < 0 ? -search.faceNormal : search.faceNormal;
    const double distance = magnitude(*search.point);
    if (distance == 0) {
        return Nearest{0, outward};
    }
    const double side = isClosed_ && volume != 0 && glm::dot(*search.point, outward) > 0 ? -1 : 1;
    return Nearest{side * distance, *search.point * (-side / distance)};
}

} // namespace orrery
