#include "core/recordings/incident_search.h"

#include <QHash>

#include <set>

namespace orrery {
namespace {

struct ParentChange {
    Stamp stamp;
    int child;
    int parent;

    auto operator<=>(const ParentChange&) const = default;
};

/// The first is the parent that it starts with.
std::vector<ParentChange> parentChangesOf(const RecordedEdge& edge, Stamp start) {
    std::vector<ParentChange> changes{
        {edge.isStatic ? start : edge.stamps.front(), edge.child, edge.samples.front().parent}};
    for (const std::size_t index : edge.parentChanges) {
        changes.push_back({edge.stamps[index], edge.child, edge.samples[index].parent});
    }
    return changes;
}

/// A part that is picked up and put back stays with each parent for a while. Two that take turns do not.
void findParentsTakingTurns(const RecordedEdge& edge, const std::vector<ParentChange>& changes,
                            const QStringList& frames, IncidentList& incidents) {
    const double briefest = std::max(0.25, changes.size() > 2 ? 3 * toSeconds(usualInterval(edge.stamps)) : 0);
    for (std::size_t index = 2; index < changes.size(); ++index) {
        const ParentChange& away = changes[index - 1];
        const ParentChange& back = changes[index];
        if (back.parent == changes[index - 2].parent && toSeconds(back.stamp - away.stamp) < briefest) {
            incidents.add({.cause = Incident::Cause::TwoParents,
                           .node = edge.name,
                           .stamp = away.stamp,
                           .others = {frames[back.parent], frames[away.parent]}});
        }
    }
}

void findFrameCycles(const std::vector<ParentChange>& changes, const QStringList& frames, IncidentList& incidents) {
    // tf2 gives up there too.
    constexpr int deepestTree = 1000;
    std::vector<int> parents(frames.size(), -1);
    std::vector<bool> isReported(frames.size());
    auto applied = changes.begin();
    for (const auto& [stamp, child, parent] : changes) {
        for (; applied != changes.end() && applied->stamp == stamp; ++applied) {
            parents[applied->child] = applied->parent;
        }
        int above = parent;
        for (int depth = 0; above >= 0 && above != child && depth < deepestTree; ++depth) {
            above = parents[above];
        }
        if (above == child && !isReported[child]) {
            QStringList loop;
            do {
                above = parents[above];
                isReported[above] = true;
                loop << frames[above];
            } while (above != child);
            incidents.add({.cause = Incident::Cause::Cycle, .node = frames[child], .stamp = stamp, .others = loop});
        }
    }
}

void findSeparateTrees(const std::vector<ParentChange>& changes, const QStringList& recorded, const Scene& robot,
                       IncidentList& incidents) {
    std::set<std::pair<int, int>> pairs;
    std::ranges::for_each(changes, [&](const ParentChange& change) { pairs.emplace(change.child, change.parent); });
    QHash<QString, QStringList> neighbours;
    QSet<QString> children;
    const auto join = [&](const QString& child, const QString& parent) {
        neighbours[child] << parent;
        neighbours[parent] << child;
        children << child;
    };
    std::ranges::for_each(pairs, [&](const auto& pair) { join(recorded[pair.first], recorded[pair.second]); });
    for (const Node* node : robot.nodesInOrder()) {
        if (node->parent != worldId) {
            join(robot.name(node->id), robot.name(node->parent));
        }
    }

    std::multimap<qsizetype, QString, std::greater<>> rootsBySize;
    QSet<QString> seen;
    for (const QString& frame : recorded) {
        if (seen.contains(frame) || !neighbours.contains(frame)) {
            continue;
        }
        QStringList tree{frame};
        seen << frame;
        QString root = frame;
        for (qsizetype next = 0; next < tree.size(); ++next) {
            root = children.contains(root) ? tree[next] : root;
            for (const QString& other : neighbours.value(tree[next])) {
                if (!seen.contains(other)) {
                    seen << other;
                    tree << other;
                }
            }
        }
        rootsBySize.emplace(tree.size(), root);
    }
    for (const auto& [size, root] : rootsBySize) {
        // A parent with no name is the world, in which any other tree may stand.
        if (const QString& largest = rootsBySize.begin()->second;
            root != largest && !root.isEmpty() && !largest.isEmpty()) {
            incidents.add({.cause = Incident::Cause::Disconnected, .node = root, .others = {largest}});
        }
    }
}

} // namespace

void findTreeIncidents(const Recording& recording, const Scene& robot, IncidentList& incidents) {
    std::vector<ParentChange> all;
    for (const RecordedEdge& edge : recording.edges) {
        const std::vector<ParentChange> changes = parentChangesOf(edge, recording.start);
        findParentsTakingTurns(edge, changes, recording.frames, incidents);
        all.insert(all.end(), changes.begin(), changes.end());
    }
    std::ranges::sort(all);
    findFrameCycles(all, recording.frames, incidents);
    findSeparateTrees(all, recording.frames, robot, incidents);
}

} // namespace orrery
