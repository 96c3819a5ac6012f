#include "core/eval/compiled_scene.h"

#include "core/eval/simulation.h"

namespace orrery {

void CompiledScene::follow(const Change& change) {
    if (change.isStructural()) {
        dropEvaluator();
    } else if (change.kind == Change::Kind::Input && evaluator_) {
        evaluator_->setInput(input());
    }
    if (change.kind == Change::Kind::Reset) {
        library_.forgetFiles();
        history_.reset();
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
        dropEvaluator();
    }
    return differ;
}

void CompiledScene::setTake(std::optional<std::vector<Record>> take) {
    take_ = std::move(take);
    follow({.kind = Change::Kind::Input});
}

void CompiledScene::keepHistory() const {
    // These take about a fiftieth of a second.
    constexpr double quickNodeSteps = 20'000;
    if (mayGuess_ && !history_ && evaluator_ && evaluator_->rig().isStepped() &&
        static_cast<double>(evaluator_->simulation()->lastCheckpoint()) > evaluator_->ticksWithin(quickNodeSteps)) {
        history_ = std::make_shared<const SteppedHistory>(evaluator_->simulation()->history());
    }
}

void CompiledScene::dropEvaluator() {
    keepHistory();
    evaluator_.reset();
    shapes_.reset();
}

const Evaluator& CompiledScene::evaluator() const {
    bool startsAgain = !evaluator_;
    if (!evaluator_) {
        evaluator_.emplace(Rig(scene_, &library_), input());
    } else if (!edited_.empty()) {
        Rig rig = evaluator_->rig().edited(scene_, edited_, &library_);
        startsAgain = rig.constraintGraph() != evaluator_->rig().constraintGraph();
        if (startsAgain) {
            keepHistory();
        }
        evaluator_->setRig(std::move(rig));
    }
    edited_.clear();
    if (!evaluator_->rig().isStepped()) {
        history_.reset();
    } else if (startsAgain && history_) {
        evaluator_->simulation()->guessFrom(*history_);
    }
    return *evaluator_;
}

std::optional<std::int64_t> CompiledScene::lastGuessedTick() const {
    // Asking for the evaluator compiles the scene, which is only worth it if that may guess.
    const bool mayHaveHistory = history_ || (evaluator_ && evaluator_->rig().isStepped());
    const Simulation* simulation = mayHaveHistory ? evaluator().simulation() : nullptr;
    return history_ ? std::optional(simulation->lastCheckpoint()) : std::nullopt;
}

void CompiledScene::takeSteps(Evaluator& exact) {
    if (history_ && evaluator().rig().constraintGraph() == exact.rig().constraintGraph()) {
        history_.reset();
        evaluator_->takeSteps(&exact);
    }
}

void CompiledScene::stopGuessing() {
    if (lastGuessedTick()) {
        history_.reset();
        evaluator_->takeSteps(nullptr);
    }
}

const ShapeTable& CompiledScene::shapes() const {
    return shapes_ ? *shapes_ : shapes_.emplace(scene_, library_);
}

} // namespace orrery
