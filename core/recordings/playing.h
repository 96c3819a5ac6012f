#pragma once

#include "core/motion/replay.h"
#include "core/recordings/recording.h"
#include "core/scene/change.h"

namespace orrery {

/// Those whose clocks overlap share one, and each such group starts at time 0. Of two with one edge, the later wins.
std::shared_ptr<const Replay> replayOf(std::vector<PlayedRecording> played);

/// The scene's, or none.
std::vector<PlayedRecording> playedIn(const Scene& scene);
/// Makes these the scene's recordings, and changes no node.
std::vector<ValueEdit> editsToPlay(const std::vector<PlayedRecording>& played);

/// Some edge or joint moves in both.
bool moveTheSame(const Recording& one, const Recording& other);
/// It names one of the scene's nodes or joints.
bool concerns(const Recording& recording, const Scene& scene);

/// The recording whose clock has this stamp, or else the first in which something moves. Null if there is none.
const PlayedRecording* clockOf(const Scene& scene, std::optional<Stamp> stamp = std::nullopt);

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
