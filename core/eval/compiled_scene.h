#pragma once

#include "core/eval/evaluator.h"
#include "core/eval/shape_table.h"
#include "core/scene/change.h"

namespace orrery {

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

    const Scene& scene() const { return scene_; }
    const Rig& rig() const { return evaluator().rig(); }
    const Evaluator& evaluator() const;
    const ShapeTable& shapes() const;
    const MeshLibrary& library() const { return library_; }

private:
    const Scene& scene_;
    std::optional<std::vector<Record>> take_;
    mutable MeshLibrary library_;
    mutable std::optional<Evaluator> evaluator_;
    /// The nodes that have changed since its rig was made.
    mutable std::vector<NodeId> edited_;
    mutable std::optional<ShapeTable> shapes_;
};

} // namespace orrery
