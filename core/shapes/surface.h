#pragma once

#include "core/math/box.h"
#include "core/shapes/mesh.h"

#include <array>
#include <optional>

namespace orrery {

/// A mesh's triangles in a tree of boxes, for finding the nearest point under any matrix, shear included.
class Surface {
public:
    explicit Surface(const Mesh& mesh);

    struct Nearest {
        /// Negative inside a closed surface.
        double distance;
        /// The way out, of length 1.
        Vec3 normal;
    };
    /// Nothing if no part of the surface is within reach of the point.
    std::optional<Nearest> nearest(const Affine& worldFromMesh, const Vec3& point, double reach) const;

    Box bounds() const { return {branches_.front().box.low + origin_, branches_.front().box.high + origin_}; }

private:
    /// Its corners go anticlockwise, seen from outside.
    using Triangle = std::array<glm::vec3, 3>;
    struct Branch {
        Box box;
        int first;
        int end;
        /// The first of its two halves, or 0 for a leaf.
        int halves = 0;
    };
    struct Search;

    /// What the triangles are measured from.
    Vec3 origin_;
    std::vector<Triangle> triangles_;
    std::vector<Branch> branches_;
    bool isClosed_ = false;
};

} // namespace orrery
