#include "core/animators/recorded_nodes.h"

#include "core/animators/joint_values.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

class RecordedParents : public Constraint {
public:
    explicit RecordedParents(std::vector<FrameSwitch> parents) : Constraint(Aspect::Frame) {
        switches = std::move(parents);
        areSwitchesRecorded = true;
        animator = -1;
    }

    QString whySkipped(const Scene& scene, Skip, int index) const override {
        return Text::tr("from %1 s, its recorded parent \"%2\" hangs from it, so it keeps the one that it had")
            .arg(roundedNumber(std::max(0.0, switches[index].seconds), 3), shownName(scene, switches[index].node));
    }
};

} // namespace

QHash<QString, NodeId> nodesByName(const Scene& scene) {
    QHash<QString, NodeId> ids;
    for (const Node* node : scene.nodesInOrder()) {
        if (const QString name = node->values[nodes::name]; !name.isEmpty()) {
            NodeId& known = ids[name];
            known = known == worldId ? node->id : std::min(known, node->id);
        }
    }
    return ids;
}

RecordedNodes::RecordedNodes(const Scene& scene) : replay_(scene.replay()) {
    const QHash<QString, NodeId> ids = nodesByName(scene);
    for (const QString& name : replay_->edges.keys() + replay_->looseFrames) {
        const NodeId id = ids.value(name);
        if (id == worldId) {
            continue;
        }
        frames_.insert(name, id);
        if (const auto edge = replay_->edges.constFind(name); edge != replay_->edges.cend()) {
            edges_[id] = &*edge;
        } else if (scene.node(id).parent == worldId) {
            roots_.insert(id);
        }
    }
    QStringList names;
    std::ranges::transform(replay_->joints, std::back_inserter(names), &JointTrack::name);
    for (const JointTrack* track = replay_->joints.data(); const auto& meant : jointsMeantBy(scene, names)) {
        std::ranges::for_each(meant, [&](const Address& address) { joints_[address] = track; });
        ++track;
    }
}

std::shared_ptr<const EdgeTrack> RecordedNodes::edgeOf(NodeId id) const {
    return edges_.contains(id) ? std::shared_ptr<const EdgeTrack>(replay_, edges_.at(id)) : nullptr;
}

std::shared_ptr<const JointTrack> RecordedNodes::trackOf(const Address& joint) const {
    return joints_.contains(joint) ? std::shared_ptr<const JointTrack>(replay_, joints_.at(joint)) : nullptr;
}

std::shared_ptr<const Constraint> RecordedNodes::otherParentsOf(const Node& node, const EdgeTrack& track) const {
    constexpr double beforeAll = -1e18;
    std::vector<Constraint::FrameSwitch> parents;
    const auto add = [&](double seconds, std::size_t sample) {
        if (const NodeId id =
                frames_.value(track.parentOf(sample), track.edge().parentChanges.empty() ? node.parent : worldId);
            id != (parents.empty() ? node.parent : parents.back().node)) {
            parents.push_back({seconds, id});
        }
    };
    add(beforeAll, 0);
    std::ranges::for_each(track.edge().parentChanges,
                          [&](std::size_t sample) { add(track.secondsOf(sample), sample); });
    return parents.empty() ? nullptr : std::make_shared<const RecordedParents>(std::move(parents));
}

} // namespace orrery
