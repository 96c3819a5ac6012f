#include "core/eval/compiled_scene.h"

namespace orrery {

void CompiledScene::follow(const Change& change) {
    if (change.kind == Change::Kind::Reset) {
        reloadMeshes();
    } else if (change.isStructural()) {
        rig_.reset();
        shapes_.reset();
    } else if (change.kind == Change::Kind::Input && rig_) {
        rig_->setInput(input());
    }
    for (const NodeId id : change.nodes) {
        if (shapes_ && (!rig_ || !shapes_->update(scene_.node(id), rig_->slot(id)))) {
            shapes_.reset();
        }
        if (rig_ && !change.isCosmetic) {
            patchRig(id);
        }
    }
}

void CompiledScene::patchRig(NodeId id) {
    // Each patch goes through all the joints, so a burst of them soon costs more than a new rig.
    const bool isWorthIt = patchWork_ < 2 * scene_.size() + 100;
    patchWork_ += 1 + rig_->joints().size() + rig_->formulaOwners().size();
    if (!isWorthIt || !rig_->update(scene_, id)) {
        rig_.reset();
    }
}

void CompiledScene::reloadMeshes() {
    rig_.reset();
    shapes_.reset();
    library_.forgetFiles();
}

void CompiledScene::setTake(std::optional<std::vector<Record>> take) {
    take_ = std::move(take);
    follow({.kind = Change::Kind::Input});
}

const Rig& CompiledScene::rig() const {
    patchWork_ = 0;
    if (!rig_) {
        rig_.emplace(scene_, &library_).setInput(input());
    }
    return *rig_;
}

const ShapeTable& CompiledScene::shapes() const {
    return shapes_ ? *shapes_ : shapes_.emplace(scene_, library_);
}

} // namespace orrery
