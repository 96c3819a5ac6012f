#include "core/eval/compiled_scene.h"

namespace orrery {

void CompiledScene::follow(const Change& change) {
    if (change.kind == Change::Kind::Reset) {
        library_.forgetFiles();
    }
    if (change.isStructural()) {
        evaluator_.reset();
        shapes_.reset();
    } else if (change.kind == Change::Kind::Input && evaluator_) {
        evaluator_->setInput(input());
    }
    for (const NodeId id : change.nodes) {
        if (shapes_ && (!evaluator_ || !shapes_->update(scene_.node(id), evaluator_->rig().slot(id)))) {
            shapes_.reset();
        }
        // A mimic may find its leader by the name of that one's node, and a recording finds its nodes so.
        if (evaluator_ && (!change.isCosmetic || scene_.replay() || !joint::indexesIn(scene_.node(id)).empty())) {
            edited_.push_back(id);
        }
    }
}

bool CompiledScene::giveFiles(LoadedFiles files) {
    const bool differ = files != library_.files();
    library_.giveFiles(std::move(files));
    if (differ) {
        evaluator_.reset();
        shapes_.reset();
    }
    return differ;
}

void CompiledScene::setTake(std::optional<std::vector<Record>> take) {
    take_ = std::move(take);
    follow({.kind = Change::Kind::Input});
}

const Evaluator& CompiledScene::evaluator() const {
    if (!evaluator_) {
        evaluator_.emplace(Rig(scene_, &library_), input());
    } else if (!edited_.empty()) {
        evaluator_->setRig(evaluator_->rig().edited(scene_, edited_, &library_));
    }
    edited_.clear();
    return *evaluator_;
}

const ShapeTable& CompiledScene::shapes() const {
    return shapes_ ? *shapes_ : shapes_.emplace(scene_, library_);
}

} // namespace orrery
