#pragma once

#include "core/recordings/playing.h"

namespace orrery {

/// What it takes for a scene to play more recordings, beside those that it keeps.
struct PlayPlan {
    enum class Tree {
        /// The project lists them already, so its nodes stay where its author has put them.
        Stays,
        /// A node goes under the parent that its moving edge first has.
        FollowsMovingEdges,
        /// The nodes are the recording's own description, so its static edges place them too.
        FollowsAllEdges,
    };

    PlayPlan(const Scene& scene, std::vector<PlayedRecording> kept, const std::vector<PlayedRecording>& more, Tree tree,
             const std::function<NodeId()>& newId);

    void applyTo(Scene& scene) &&;

    /// The frames that the scene lacks, as subtrees by the node that they go under.
    std::map<NodeId, std::vector<Node>> added;
    /// Nodes and their new parents, to be moved in this order once those are added.
    std::vector<std::pair<NodeId, NodeId>> moves;
    std::vector<ValueEdit> edits;
    QStringList warnings;
};

} // namespace orrery
