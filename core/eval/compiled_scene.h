#pragma once

#include "core/eval/evaluator.h"
#include "core/eval/shape_table.h"
#include "core/scene/change.h"

namespace orrery {

struct SteppedHistory;

/// Keeps a scene's rig, evaluator and shape table up to date. What has changed is compiled when it is next asked for,
/// so a burst of changes costs one compilation.
class CompiledScene {
public:
    explicit CompiledScene(const Scene& scene, MeshLibrary library = {})
        : scene_(scene), library_(std::move(library)) {}

    void follow(const Change& change);
    /// From now on it reads no mesh or texture by itself. False if it already had just these.
    bool giveFiles(LoadedFiles files);
    /// Key presses to use in place of the scene's own, or nothing to go back to those.
    void setTake(std::optional<std::vector<Record>> take);
    const std::vector<Record>& input() const { return take_ ? *take_ : scene_.input; }

    /// An edit late in a long stepped scene would wait for all the steps before. The evaluator may instead go on from
    /// the states that it had. `tickToGuess` gives the frame that is wanted, and `guessBegan` may stop the guess.
    void allowGuesses(std::function<double()> tickToGuess, std::function<void()> guessBegan);
    /// Nothing unless it guesses.
    std::optional<std::int64_t> lastGuessedTick() const;
    /// The other evaluator has this one's rig and input. Later guesses start from its steps, unless the scene is only a
    /// preview.
    void takeSteps(Evaluator& exact, bool isPreview = false);
    void stopGuessing();

    const Scene& scene() const { return scene_; }
    const Rig& rig() const { return evaluator().rig(); }
    const Evaluator& evaluator() const;
    const ShapeTable& shapes() const;
    const MeshLibrary& library() const { return library_; }

private:
    /// Of the evaluator that it has.
    bool wouldGuess() const;
    /// Before the evaluator loses its steps.
    void keepHistory() const;
    void dropEvaluator();

    const Scene& scene_;
    std::function<double()> tickToGuess_ = [] { return 0.0; };
    std::function<void()> guessBegan_;
    mutable bool guesses_ = false;
    /// What the next guess starts from.
    mutable std::shared_ptr<const SteppedHistory> history_;
    std::optional<std::vector<Record>> take_;
    mutable MeshLibrary library_;
    mutable std::optional<Evaluator> evaluator_;
    /// The nodes that have changed since its rig was made.
    mutable std::vector<NodeId> edited_;
    mutable std::optional<ShapeTable> shapes_;
};

} // namespace orrery
