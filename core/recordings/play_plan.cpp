#include "core/recordings/play_plan.h"

#include "core/animators/recorded_nodes.h"
#include "core/math/roundoff.h"
#include "core/motion/moment.h"
#include "core/recordings/robot_joints.h"
#include "core/text/text.h"

#include <QFileInfo>

namespace orrery {
namespace {

/// Where a frame first is.
struct FirstEdge {
    QString parent = {};
    Affine parentFromFrame = {};
    bool isStatic = false;
    bool moves = false;
};

/// Every frame of these, in the order of their names.
std::map<QString, FirstEdge> firstEdgesOf(const std::vector<PlayedRecording>& played) {
    std::map<QString, FirstEdge> edges;
    for (const PlayedRecording& each : played) {
        for (const RecordedEdge& edge : each.recording ? std::span(each.recording->edges) : std::span<RecordedEdge>()) {
            const QStringList& frames = each.recording->frames;
            const auto& [position, rotation, parent] = edge.samples.front();
            if (FirstEdge& first = edges[edge.name]; !first.moves || !edge.isStatic) {
                first = {frames[parent], {glm::mat3_cast(rotation), position}, edge.isStatic, !edge.isStatic};
            }
            edges.try_emplace(frames[parent]);
            for (const std::size_t sample : edge.parentChanges) {
                edges.try_emplace(frames[edge.samples[sample].parent]);
            }
        }
    }
    edges.erase(QString());
    return edges;
}

/// Parents as they will be, in which no node comes to hang from itself.
class PlannedTree {
public:
    explicit PlannedTree(const Scene& scene) : scene_(scene) {}

    NodeId parentOf(NodeId id) const {
        return parents_.contains(id) ? parents_.at(id) : scene_.contains(id) ? scene_.node(id).parent : worldId;
    }

    bool hang(NodeId id, NodeId parent) {
        for (NodeId above = parent; above != worldId; above = parentOf(above)) {
            if (above == id) {
                return false;
            }
        }
        parents_[id] = parent;
        return true;
    }

private:
    const Scene& scene_;
    std::unordered_map<NodeId, NodeId> parents_;
};

bool standsAt(const Node& node, const Affine& parentFromFrame) {
    // A description that was typed with five decimals is no disagreement.
    constexpr double tolerance = 1e-4;
    const Placement own = node.placement();
    const Mat3 difference = eulerRotation(own.rotation, own.order) - parentFromFrame.linear;
    return glm::distance(own.position, parentFromFrame.origin) < tolerance && longestAxis(difference) < tolerance;
}

double lengthToCover(const Scene& scene, const Replay& replay) {
    double seconds = 0;
    for (const PlayedRecording& each : replay.played) {
        seconds = std::max(seconds, hasMotion(each) ? toSeconds(each.recording->end - each.zero) : 0);
    }
    const double ticks = std::ceil(Moment::atSeconds(seconds, scene.settings()[settings::fps]).tick);
    return std::min(ticks, settings::length.range.maximum);
}

QStringList warningsOfPlaying(const Scene& scene, const std::vector<PlayedRecording>& played, std::size_t firstNew) {
    QStringList warnings;
    MovedThings moved;
    for (std::size_t index = 0; index < played.size(); ++index) {
        QStringList twice;
        for (const auto& thing : thingsMovedBy(played[index])) {
            if (!moved.insert(thing).second && index >= firstNew) {
                twice << thing.first;
            }
        }
        if (!twice.isEmpty()) {
            warnings << Text::tr("several recordings move these, and only the last counts: %1").arg(someNames(twice));
        }
        if (played[index].recording && index >= firstNew) {
            warnings << recordedJointWarnings(*played[index].recording, scene);
        }
    }
    return warnings;
}

/// The same file again, or one that was missing and has been found elsewhere.
bool isGivenAgain(const PlayedRecording& old, const PlayedRecording& fresh) {
    return old.entry == fresh.entry ||
           (!old.recording && old.entry[recordings::node] == fresh.entry[recordings::node] &&
            QFileInfo(old.path()).fileName() == QFileInfo(fresh.path()).fileName());
}

/// Works out a plan's nodes.
class FramePlanner {
public:
    FramePlanner(PlayPlan& plan, const Scene& scene, const std::vector<PlayedRecording>& more)
        : plan_(plan), scene_(scene), edges_(firstEdgesOf(more)), ids_(nodesByName(scene)), planned_(scene) {}

    void addMissingFrames(const std::function<NodeId()>& newId) {
        std::vector<Node> frames;
        for (const auto& [name, edge] : edges_) {
            if (!ids_.contains(name)) {
                Node& node = frames.emplace_back(Node{.id = *ids_.insert(name, newId())});
                const Placement placement = withoutRoundoff(decompose(edge.parentFromFrame), {});
                node.values.set(nodes::name, name)
                    .set(nodes::position, placement.position)
                    .set(nodes::rotation, placement.rotation);
            }
        }
        for (Node& node : frames) {
            const NodeId parent = ids_.value(edges_.at(node.values[nodes::name]).parent);
            node.parent = planned_.hang(node.id, parent) ? parent : worldId;
        }
        for (Node& node : frames) {
            NodeId anchor = node.parent;
            while (!scene_.contains(anchor)) {
                anchor = planned_.parentOf(anchor);
            }
            plan_.added[anchor].push_back(std::move(node));
        }
    }

    void placeKnownFrames(PlayPlan::Tree tree) {
        QStringList disagreeing;
        std::vector<std::pair<NodeId, NodeId>> wanted;
        for (const auto& [name, edge] : edges_) {
            const NodeId id = ids_.value(name);
            if (!scene_.contains(id) || (!edge.moves && !edge.isStatic)) {
                continue;
            }
            const Node& node = scene_.node(id);
            const bool hasParent = node.parent == ids_.value(edge.parent);
            const bool follows = edge.moves ? tree != PlayPlan::Tree::Stays : tree == PlayPlan::Tree::FollowsAllEdges;
            if (follows && !hasParent) {
                wanted.emplace_back(id, ids_.value(edge.parent));
            }
            if (follows && edge.isStatic) {
                const Placement placement = withoutRoundoff(decompose(edge.parentFromFrame, node.placement()), {});
                plan_.edits.push_back({{id}, &nodes::position, placement.position});
                plan_.edits.push_back({{id}, &nodes::rotation, placement.rotation});
            } else if (edge.isStatic && (!hasParent || !standsAt(node, edge.parentFromFrame))) {
                disagreeing << name;
            }
        }
        addMoves(wanted);
        if (!disagreeing.isEmpty()) {
            plan_.warnings << Text::tr("/tf_static gives these another place or parent than the scene does, and the "
                                       "scene's counts: %1")
                                  .arg(someNames(disagreeing));
        }
    }

private:
    /// All go to the top first, out of each other's way, and what would still close a loop stays there.
    void addMoves(const std::vector<std::pair<NodeId, NodeId>>& wanted) {
        for (const bool goesToParent : {false, true}) {
            for (const auto& [id, parent] : wanted) {
                if (const NodeId to = goesToParent ? parent : worldId;
                    planned_.parentOf(id) != to && planned_.hang(id, to)) {
                    plan_.moves.emplace_back(id, to);
                }
            }
        }
    }

    PlayPlan& plan_;
    const Scene& scene_;
    std::map<QString, FirstEdge> edges_;
    QHash<QString, NodeId> ids_;
    PlannedTree planned_;
};

} // namespace

PlayPlan::PlayPlan(const Scene& scene, std::vector<PlayedRecording> kept, const std::vector<PlayedRecording>& more,
                   Tree tree, const std::function<NodeId()>& newId) {
    std::erase_if(kept, [&](const PlayedRecording& old) {
        return std::ranges::any_of(more, std::bind_front(isGivenAgain, old));
    });
    kept.insert(kept.end(), more.begin(), more.end());
    edits = editsToPlay(kept);
    warnings = warningsOfPlaying(scene, kept, kept.size() - more.size());
    const double length = lengthToCover(scene, *std::get<SharedReplay>(edits.back().value).replay);
    const bool isUnset = scene.settings().isInitial(settings::length);
    if (length > 0 && (isUnset || (tree != Tree::Stays && length > scene.settings()[settings::length]))) {
        edits.push_back({{worldId}, &settings::length, length});
    }
    FramePlanner planner(*this, scene, more);
    planner.addMissingFrames(newId);
    planner.placeKnownFrames(tree);
}

void PlayPlan::applyTo(Scene& scene) && {
    for (auto& [parent, nodes] : added) {
        scene.insert(scene.endOf(parent), std::move(nodes));
    }
    for (const auto& [id, parent] : moves) {
        scene.move(scene.place(id), 1, scene.endOf(parent));
    }
    for (const auto& [address, property, value] : edits) {
        scene.editRecord(address).setValue(*property, value);
    }
}

} // namespace orrery
