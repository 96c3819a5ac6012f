#include "core/recordings/playing.h"

#include "core/animators/joint_values.h"
#include "core/animators/recorded_nodes.h"
#include "core/math/roundoff.h"
#include "core/motion/moment.h"
#include "core/recordings/robot_joints.h"
#include "core/text/text.h"

#include <QSet>

namespace orrery {
namespace {

bool hasMotion(const PlayedRecording& played) {
    return played.recording && (!played.recording->joints.empty() ||
                                !std::ranges::all_of(played.recording->edges, &RecordedEdge::isStatic));
}

void shareClocks(std::vector<PlayedRecording>& played) {
    std::multimap<Stamp, PlayedRecording*> byStart;
    for (PlayedRecording& each : played) {
        if (hasMotion(each)) {
            byStart.emplace(each.recording->start, &each);
        }
    }
    Stamp zero = 0;
    std::optional<Stamp> end;
    for (const auto& [start, each] : byStart) {
        zero = end && start <= *end ? zero : start;
        end = std::max(end, std::optional(each->recording->end));
        each->zero = zero;
    }
}

QSet<QString> movingNames(const Recording& recording) {
    QSet<QString> names;
    for (const RecordedEdge& edge : recording.edges) {
        if (!edge.isStatic) {
            names << "edge " + edge.name;
        }
    }
    std::ranges::for_each(recording.joints, [&](const RecordedJoint& joint) { names << "joint " + joint.name; });
    return names;
}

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
    QSet<QString> moved;
    for (std::size_t index = 0; index < played.size(); ++index) {
        const std::shared_ptr<const Recording>& recording = played[index].recording;
        const QSet<QString> moving = recording ? movingNames(*recording) : QSet<QString>();
        QStringList twice;
        for (const QString& name : index >= firstNew ? moving & moved : QSet<QString>()) {
            twice << name.section(u' ', 1);
        }
        twice.sort();
        if (!twice.isEmpty()) {
            warnings << Text::tr("several recordings move these, and only the last counts: %1").arg(someNames(twice));
        }
        if (recording && index >= firstNew) {
            warnings << recordedJointWarnings(*recording, scene);
        }
        moved += moving;
    }
    return warnings;
}

} // namespace

std::shared_ptr<const Replay> replayOf(std::vector<PlayedRecording> played) {
    shareClocks(played);
    auto replay = std::make_shared<Replay>();
    QSet<QString> tied{QString()};
    for (const PlayedRecording& each : played) {
        if (!each.recording) {
            continue;
        }
        const Recording& recording = *each.recording;
        for (const RecordedEdge& edge : recording.edges) {
            if (!edge.isStatic) {
                replay->edges.insert(edge.name, {edge, recording.frames, each.zero});
                tied << edge.name;
            }
        }
        for (const RecordedJoint& joint : recording.joints) {
            replay->joints.emplace_back(joint, each.zero);
        }
        replay->looseFrames << recording.frames;
    }
    replay->looseFrames.removeIf([&](const QString& name) { return tied.contains(name); });
    replay->played = std::move(played);
    return replay;
}

std::vector<PlayedRecording> playedIn(const Scene& scene) {
    return scene.replay() ? scene.replay()->played : std::vector<PlayedRecording>();
}

std::vector<ValueEdit> editsToPlay(const std::vector<PlayedRecording>& played) {
    std::vector<Record> entries;
    std::ranges::transform(played, std::back_inserter(entries), &PlayedRecording::entry);
    return {{{worldId}, &settings::recordings, Records(std::move(entries))},
            {{worldId}, &settings::replay, SharedReplay{played.empty() ? nullptr : replayOf(played)}}};
}

bool moveTheSame(const Recording& one, const Recording& other) {
    return movingNames(one).intersects(movingNames(other));
}

bool concerns(const Recording& recording, const Scene& scene) {
    const QHash<QString, NodeId> ids = nodesByName(scene);
    return std::ranges::any_of(recording.frames, [&](const QString& name) { return ids.contains(name); }) ||
           std::ranges::any_of(jointRangesFor(recording, scene), &std::optional<JointRange>::has_value);
}

const PlayedRecording* clockOf(const Scene& scene, std::optional<Stamp> stamp) {
    const PlayedRecording* first = nullptr;
    for (const PlayedRecording& each :
         scene.replay() ? std::span(scene.replay()->played) : std::span<PlayedRecording>()) {
        if (hasMotion(each) && stamp >= each.recording->start && stamp <= each.recording->end) {
            return &each;
        }
        first = first || !hasMotion(each) ? first : &each;
    }
    return first;
}

PlayPlan::PlayPlan(const Scene& scene, std::vector<PlayedRecording> kept, const std::vector<PlayedRecording>& more,
                   Tree tree, const std::function<NodeId()>& newId) {
    kept.insert(kept.end(), more.begin(), more.end());
    edits = editsToPlay(kept);
    warnings = warningsOfPlaying(scene, kept, kept.size() - more.size());
    const double length = lengthToCover(scene, *std::get<SharedReplay>(edits.back().value).replay);
    const bool isUnset = scene.settings().isInitial(settings::length);
    if (length > 0 && (isUnset || (tree != Tree::Stays && length > scene.settings()[settings::length]))) {
        edits.push_back({{worldId}, &settings::length, length});
    }

    const std::map<QString, FirstEdge> edges = firstEdgesOf(more);
    QHash<QString, NodeId> ids = nodesByName(scene);
    std::vector<Node> frames;
    for (const auto& [name, edge] : edges) {
        if (!ids.contains(name)) {
            Node& node = frames.emplace_back(Node{.id = *ids.insert(name, newId())});
            node.values.set(nodes::name, name);
            node.setPlacement(withoutRoundoff(decompose(edge.parentFromFrame), {}));
            node.values.set(nodes::scale, Vec3(1)).set(nodes::shear, Vec3(0));
        }
    }
    PlannedTree planned(scene);
    for (Node& node : frames) {
        const NodeId parent = ids.value(edges.at(node.values[nodes::name]).parent);
        node.parent = planned.hang(node.id, parent) ? parent : worldId;
    }
    for (Node& node : frames) {
        NodeId anchor = node.parent;
        while (!scene.contains(anchor)) {
            anchor = planned.parentOf(anchor);
        }
        added[anchor].push_back(std::move(node));
    }

    QStringList disagreeing;
    std::vector<std::pair<NodeId, NodeId>> wanted;
    for (const auto& [name, edge] : edges) {
        const NodeId id = ids.value(name);
        if (!scene.contains(id) || (!edge.moves && !edge.isStatic)) {
            continue;
        }
        const Node& node = scene.node(id);
        const bool hasParent = node.parent == ids.value(edge.parent);
        const bool follows = edge.moves ? tree != Tree::Stays : tree == Tree::FollowsAllEdges;
        if (follows && !hasParent) {
            wanted.emplace_back(id, ids.value(edge.parent));
        }
        if (follows && edge.isStatic) {
            const Placement placement = withoutRoundoff(decompose(edge.parentFromFrame, node.placement()), {});
            edits.push_back({{id}, &nodes::position, placement.position});
            edits.push_back({{id}, &nodes::rotation, placement.rotation});
        } else if (edge.isStatic && (!hasParent || !standsAt(node, edge.parentFromFrame))) {
            disagreeing << name;
        }
    }
    // One that is in another's way goes first, and what would still close a loop stays at the top.
    for (const bool goesToParent : {false, true}) {
        for (const auto& [id, parent] : wanted) {
            if (const NodeId to = goesToParent ? parent : worldId; planned.parentOf(id) != to && planned.hang(id, to)) {
                moves.emplace_back(id, to);
            }
        }
    }
    if (!disagreeing.isEmpty()) {
        warnings << Text::tr("/tf_static gives these another place or parent than the scene does, and the scene's "
                             "counts: %1")
                        .arg(someNames(disagreeing));
    }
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
