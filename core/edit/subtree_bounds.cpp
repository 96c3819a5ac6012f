#include "core/edit/subtree_bounds.h"

namespace orrery {
namespace {

/// The box of a turned mesh's own box is too large, so its vertices are measured, until this many have been.
constexpr std::size_t mostMeasuredVertices = 200'000;

bool keepsAxes(const Mat3& map) {
    return std::ranges::all_of(std::array{map[0], map[1], map[2]},
                               [](const Vec3& axis) { return (axis.x != 0) + (axis.y != 0) + (axis.z != 0) <= 1; });
}

} // namespace

Box subtreeBounds(const CompiledScene& compiled, const Pose& pose, NodeId root) {
    const Rig& rig = compiled.rig();
    const ShapeTable& table = compiled.shapes();
    const Slot top = rig.slot(root);
    Box bounds;
    std::size_t measured = 0;
    for (Slot slot = top; slot < rig.subtreeEnd(top); ++slot) {
        if (slot != top && !table.isVisible(slot)) {
            slot = rig.subtreeEnd(slot) - 1;
            continue;
        }
        for (const ShapeInstance& shape : table.shapes(slot)) {
            const Affine poseFromMesh = pose[slot] * shape.nodeFromMesh;
            const auto& vertices = shape.mesh->mesh.vertices;
            if (keepsAxes(poseFromMesh.linear) || (measured += vertices.size()) > mostMeasuredVertices) {
                bounds.add(shape.mesh->bounds.mapped(poseFromMesh));
                continue;
            }
            for (const auto& vertex : vertices) {
                bounds.add(poseFromMesh * Vec3(vertex.position));
            }
        }
    }
    return bounds.low.x <= bounds.high.x ? bounds : Box{pose[top].origin, pose[top].origin};
}

} // namespace orrery
