#include "core/eval/compiled_scene.h"

namespace orrery {

void CompiledScene::follow(const Change& change) {
    if (change.isStructural()) {
        rig_.reset();
        shapes_.reset();
    }
    for (const NodeId id : change.nodes) {
        if (shapes_ && !shapes_->update(scene_.node(id), rig().slot(id))) {
            shapes_.reset();
        }
        if (rig_ && !rig_->update(scene_.node(id))) {
            rig_.reset();
        }
    }
}

const Rig& CompiledScene::rig() const {
    return rig_ ? *rig_ : rig_.emplace(scene_);
}

const ShapeTable& CompiledScene::shapes() const {
    return shapes_ ? *shapes_ : shapes_.emplace(scene_, rig());
}

} // namespace orrery
