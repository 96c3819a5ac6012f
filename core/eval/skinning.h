#pragma once

#include "core/eval/shape_table.h"

namespace orrery {

/// For each node that has a skin: all its shapes, with the skins bent.
using BentShapes = std::map<Slot, std::vector<ShapeInstance>>;

/// Bends skins. Each bending is a new mesh, and the last is used again while the joints stay where they are.
class Skinning {
public:
    BentShapes bend(const ShapeTable& table, const Rig& rig, const Pose& pose);

private:
    struct Bent {
        std::vector<Affine> nodeFromMesh;
        std::shared_ptr<const SharedMesh> mesh;
    };
    /// By skin.
    std::vector<Bent> last_;
};

} // namespace orrery
