#pragma once

#include "core/eval/rig.h"
#include "core/shapes/mesh_library.h"
#include "core/shapes/shape.h"

#include <memory>
#include <span>

namespace orrery {

struct ShapeInstance {
    std::shared_ptr<const SharedMesh> mesh;
    Affine nodeFromMesh;
    /// 0xRRGGBB
    int color = 0;
};

/// What a scene looks like, compiled to flat arrays beside its rig.
class ShapeTable {
public:
    ShapeTable(const Scene& scene, const Rig& rig, MeshLibrary& library);

    /// Takes in a node's new values. False if its shapes no longer fit their place, and a new table is needed.
    [[nodiscard]] bool update(const Node& node, Slot slot);

    std::span<const ShapeInstance> shapes(Slot slot) const {
        return {instances_.begin() + firstInstance_[slot], instances_.begin() + firstInstance_[slot + 1]};
    }
    /// The node's own flag. It is hidden all the same if an ancestor is.
    bool isVisible(Slot slot) const { return flags_[slot].visible; }
    bool isLocked(Slot slot) const { return flags_[slot].locked; }

    bool isCamera(Slot slot) const { return flags_[slot].camera; }

private:
    struct Flags {
        bool visible = true;
        bool locked = false;
        bool camera = false;
    };

    ShapeInstance compile(const Record& shape);

    MeshLibrary& library_;
    std::vector<int> firstInstance_{0};
    std::vector<ShapeInstance> instances_;
    std::vector<Flags> flags_;
};

} // namespace orrery
