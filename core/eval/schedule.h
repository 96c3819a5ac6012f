#pragma once

#include "core/scene/scene.h"

#include <unordered_set>

namespace orrery {

/// An order in which some nodes, and all that they depend on, can be worked out. A node is placed after its parent has
/// been turned, and turned after what it looks at has been placed. So two nodes can look at each other.
struct Schedule {
    enum class Job { Place, Turn };
    struct Task {
        NodeId node;
        Job job;
    };

    /// The wanted nodes come in their own order, as far as that can be.
    Schedule(const Scene& scene, const std::vector<NodeId>& wanted);

    std::vector<Task> tasks;
    /// The nodes whose target's place depends on how they turn. They are scheduled as if they had no target.
    std::unordered_set<NodeId> circular;
};

/// What the node looks at, or the world if it has no target that is in the scene.
NodeId targetOf(const Scene& scene, NodeId id);

} // namespace orrery
