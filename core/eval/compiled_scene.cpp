#include "core/eval/compiled_scene.h"

namespace orrery {

void CompiledScene::follow(const Change& change) {
    if (change.isStructural()) {
        rig_.reset();
        shapesAreStale_ = true;
    }
    for (const NodeId id : change.nodes) {
        shapesAreStale_ = shapesAreStale_ || !rig_ || !shapes_->update(scene_.node(id), rig_->slot(id));
        if (rig_ && !rig_->update(scene_.node(id))) {
            rig_.reset();
        }
    }
}

const Rig& CompiledScene::rig() const {
    return rig_ ? *rig_ : rig_.emplace(scene_);
}

const ShapeTable& CompiledScene::shapes() const {
    if (shapesAreStale_) {
        shapes_ = std::make_unique<ShapeTable>(scene_, rig(), shapes_.get());
        shapesAreStale_ = false;
    }
    return *shapes_;
}

} // namespace orrery
