#pragma once

#include "core/edit/change.h"
#include "core/eval/shape_table.h"

namespace orrery {

/// Keeps a scene's rig and shape table up to date. New values are patched in; anything else is compiled again when
/// it is next asked for, so a burst of changes costs one compilation.
class CompiledScene {
public:
    explicit CompiledScene(const Scene& scene) : scene_(scene) {}

    void follow(const Change& change);

    const Scene& scene() const { return scene_; }
    const Rig& rig() const;
    const ShapeTable& shapes() const;

private:
    const Scene& scene_;
    mutable std::optional<Rig> rig_;
    mutable std::unique_ptr<ShapeTable> shapes_;
    mutable bool shapesAreStale_ = true;
};

} // namespace orrery
