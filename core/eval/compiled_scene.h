#pragma once

#include "core/eval/shape_table.h"
#include "core/scene/change.h"

namespace orrery {

/// Keeps a scene's rig and shape table up to date. New values are patched in; anything else is compiled again when
/// it is next asked for, so a burst of changes costs one compilation.
class CompiledScene {
public:
    explicit CompiledScene(const Scene& scene) : scene_(scene) {}

    void follow(const Change& change);
    /// Mesh files are otherwise read only once.
    void reloadMeshes();
    /// Key presses to use in place of the scene's own, or nothing to go back to those.
    void setTake(std::optional<std::vector<Record>> take);
    const std::vector<Record>& input() const { return take_ ? *take_ : scene_.input; }

    const Scene& scene() const { return scene_; }
    const Rig& rig() const;
    const ShapeTable& shapes() const;

private:
    void patchRig(NodeId id);

    const Scene& scene_;
    /// Since the rig was last asked for.
    mutable std::size_t patchWork_ = 0;
    std::optional<std::vector<Record>> take_;
    mutable MeshLibrary library_;
    mutable std::optional<Rig> rig_;
    mutable std::optional<ShapeTable> shapes_;
};

} // namespace orrery
