#pragma once

#include "core/motion/constraint.h"
#include "core/motion/replay.h"

#include <map>
#include <set>

namespace orrery {

/// The node that each name of a frame means. Of namesakes that is the oldest, so that a duplicate takes nothing over.
QHash<QString, NodeId> nodesByName(const Scene& scene);

inline Placement correctionOf(const Node& node) {
    return {node.values[nodes::correctionShift], node.values[nodes::correctionTurn]};
}

/// Which of a scene's nodes and joints its recordings drive. They are matched by name.
class RecordedNodes {
public:
    /// The scene must have a replay.
    explicit RecordedNodes(const Scene& scene);

    /// These two are null for what is not recorded.
    std::shared_ptr<const EdgeTrack> edgeOf(NodeId id) const;
    std::shared_ptr<const JointTrack> trackOf(const Address& joint) const;
    /// Null if the edge always leads to the node's parent in the tree. So does one whose only parent is not in the
    /// scene.
    std::shared_ptr<const Constraint> otherParentsOf(const Node& node, const EdgeTrack& track) const;

    /// The frames that stand at the top of the scene, with nothing to say where they are in it.
    const std::set<NodeId>& roots() const { return roots_; }
    const std::map<NodeId, const EdgeTrack*>& edges() const { return edges_; }

    bool operator==(const RecordedNodes&) const = default;

private:
    std::shared_ptr<const Replay> replay_;
    std::map<NodeId, const EdgeTrack*> edges_;
    std::map<Address, const JointTrack*> joints_;
    /// Only those that an edge can lead to.
    QHash<QString, NodeId> frames_;
    std::set<NodeId> roots_;
};

} // namespace orrery
