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

void CompiledScene::allowGuesses(std::function<double()> tickToGuess, std::function<void()> guessBegan) {
    tickToGuess_ = std::move(tickToGuess);
    guessBegan_ = std::move(guessBegan);
}

bool CompiledScene::wouldGuess() const {
    constexpr double quickNodeSteps = 40'000;
    return evaluator_ && tickToGuess_() > evaluator_->ticksWithin(quickNodeSteps) &&
           evaluator_->hasDataAt(tickToGuess_());
}

void CompiledScene::keepHistory() const {
    if (!history_ && wouldGuess()) {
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
    if (startsAgain) {
        guesses_ = wouldGuess();
        history_ = !guesses_ ? nullptr : history_ ? history_ : std::make_shared<const SteppedHistory>();
        if (guesses_) {
            evaluator_->simulation()->guessFrom(*history_, static_cast<std::int64_t>(tickToGuess_()));
            guessBegan_();
        }
    }
    return *evaluator_;
}

std::optional<std::int64_t> CompiledScene::lastGuessedTick() const {
    // Asking for the evaluator compiles the scene, which is only worth it if that may guess.
    const Simulation* simulation = guesses_ ? evaluator().simulation() : nullptr;
    return guesses_ ? std::optional(simulation->lastCheckpoint()) : std::nullopt;
}

void CompiledScene::takeSteps(Evaluator& exact, bool isPreview) {
    if (lastGuessedTick() && rig().constraintGraph() == exact.rig().constraintGraph()) {
        guesses_ = false;
        history_ = isPreview ? history_ : nullptr;
        evaluator_->takeSteps(&exact);
    }
}

void CompiledScene::stopGuessing() {
    history_.reset();
    if (std::exchange(guesses_, false) && evaluator_) {
        evaluator_->takeSteps(nullptr);
    }
}

const ShapeTable& CompiledScene::shapes() const {
    return shapes_ ? *shapes_ : shapes_.emplace(scene_, library_);
}

} // namespace orrery
