#pragma once

#include "core/eval/pose.h"
#include "core/meshes/mesh_library.h"
#include "core/shapes/shape.h"

#include <memory>
#include <span>

namespace orrery {

struct ShapeInstance {
    std::shared_ptr<const SharedMesh> mesh;
    /// It takes in the mesh's `origin`, and so is for the vertices as they are.
    Affine nodeFromMesh;
    /// 0xRRGGBB
    int color = 0;
    /// The index of the node's shape that it is, or is a piece of.
    int shape = 0;
    /// The shape's own, which multiplies that of its material.
    float opacity = 1;
    bool isBone = false;

    bool isSeeThrough() const { return opacity < 1 || mesh->mesh.material.alpha != Material::Alpha::Opaque; }
};

/// What a scene looks like, compiled to flat arrays beside its rig.
class ShapeTable {
public:
    ShapeTable(const Scene& scene, MeshLibrary& library);

    /// Takes in a node's new values. False if its shapes no longer fit their place, and a new table is needed.
    [[nodiscard]] bool update(const Node& node, Slot slot);

    std::span<const ShapeInstance> shapes(Slot slot) const {
        return {instances_.begin() + firstInstance_[slot], instances_.begin() + firstInstance_[slot + 1]};
    }
    /// A shape's mesh at rest, and what bends it.
    struct Skin {
        Slot slot;
        std::shared_ptr<const SharedMesh> mesh;
        Numbers joints;
        Numbers binds;
    };
    const std::vector<Skin>& skins() const { return skins_; }
    bool hasSkins() const { return !skins_.empty(); }
    /// Mesh files come with cameras, lights and groups that nobody here has placed, and that should not stand out.
    bool hasModels() const { return hasModels_; }
    /// Why the first mesh is shown as a placeholder.
    const QString& problem() const { return problem_; }

    /// The node's own flag. It is hidden all the same if an ancestor is.
    bool isVisible(Slot slot) const { return summaries_[slot].visible; }
    bool isLocked(Slot slot) const { return summaries_[slot].locked; }

    bool isCamera(Slot slot) const { return summaries_[slot].camera; }

    /// Half the edge of a cube about the node's origin that holds its shapes.
    double reach(Slot slot) const { return summaries_[slot].reach; }

private:
    struct Summary {
        double reach = 0;
        bool visible = true;
        bool locked = false;
        bool camera = false;
    };

    Summary summaryOf(const Node& node, Slot slot) const;
    void compile(const Node& node, Slot slot, std::vector<ShapeInstance>& instances);

    MeshLibrary& library_;
    std::vector<int> firstInstance_{0};
    std::vector<ShapeInstance> instances_;
    std::vector<Summary> summaries_;
    std::vector<Skin> skins_;
    bool showsCollisions_;
    bool isLeftHanded_;
    bool hasModels_ = false;
    QString problem_;
};

} // namespace orrery
