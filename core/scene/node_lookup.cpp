#include "core/scene/node_lookup.h"

#include "core/text/text.h"

#include <QStringList>

#include <algorithm>

namespace orrery {
namespace {

constexpr std::size_t listedCandidates = 20;
constexpr int listedDepth = 6;

/// Names may hold slashes themselves, so the path is matched name by name rather than split.
std::vector<NodeId> nodesAtPath(const Scene& scene, QStringView path) {
    std::vector<NodeId> found;
    std::vector<std::pair<NodeId, QStringView>> pending{{worldId, path}};
    if (path.startsWith(u'/')) {
        pending.emplace_back(worldId, path.sliced(1));
    }
    while (!pending.empty()) {
        const auto [parent, rest] = pending.back();
        pending.pop_back();
        for (const NodeId child : scene.children(parent)) {
            const QString name = scene.name(child);
            if (rest == name) {
                found.push_back(child);
            } else if (rest.startsWith(name + u'/')) {
                pending.emplace_back(child, rest.sliced(name.size() + 1));
            }
        }
    }
    return found;
}

template <class Test>
std::vector<NodeId> nodesWhoseName(const Scene& scene, Test test) {
    std::vector<NodeId> found;
    for (const Node* node : scene.nodesInOrder()) {
        if (node->id != worldId && test(node->values[nodes::name])) {
            found.push_back(node->id);
        }
    }
    return found;
}

QString listOf(const Scene& scene, const std::vector<NodeId>& candidates) {
    QString list;
    for (std::size_t index = 0; index < std::min(candidates.size(), listedCandidates); ++index) {
        list += QStringLiteral("\n  #%1  %2").arg(candidates[index]).arg(shortPath(scene, candidates[index]));
    }
    if (candidates.size() > listedCandidates) {
        list += "\n  " + Text::tr("and %1 more").arg(candidates.size() - listedCandidates);
    }
    return list;
}

QString unknownNode(const Scene& scene, const QString& text) {
    std::vector<NodeId> candidates =
        nodesWhoseName(scene, [&](const QString& name) { return name.contains(text, Qt::CaseInsensitive); });
    if (candidates.empty()) {
        candidates = nodesWhoseName(scene, [](const QString&) { return true; });
    }
    if (candidates.empty()) {
        return Text::tr("there is no node \"%1\": the scene is empty").arg(oneLine(text));
    }
    return Text::tr("there is no node \"%1\". Candidates:").arg(oneLine(text)) + listOf(scene, candidates);
}

} // namespace

Result<NodeId> findNode(const Scene& scene, const QString& text) {
    if (text == u"/") {
        return worldId;
    }
    if (const NodeId id = text.startsWith(u'#') ? text.sliced(1).toLongLong() : 0; id > 0 && scene.contains(id)) {
        return id;
    }
    const std::vector<NodeId> named = nodesWhoseName(scene, [&](const QString& name) { return name == text; });
    if (named.size() == 1) {
        return named.front();
    }
    // A bare name that repeats stays ambiguous, even if one of its nodes is at the top and so has it as its path.
    const std::vector<NodeId> atPath = text.contains(u'/') ? nodesAtPath(scene, text) : std::vector<NodeId>();
    if (atPath.size() == 1) {
        return atPath.front();
    }
    if (!named.empty() || !atPath.empty()) {
        return failure(Text::tr("\"%1\" is ambiguous. Use an id or a path:").arg(oneLine(text)) +
                       listOf(scene, named.empty() ? atPath : named));
    }
    if (text == u"World") {
        return worldId;
    }
    return failure(unknownNode(scene, text));
}

QString shownName(const Scene& scene, NodeId id, int maximumLength) {
    const QString name = scene.name(id);
    return name.trimmed().isEmpty() ? u'#' + QString::number(id) : oneLine(name, maximumLength);
}

QString shortPath(const Scene& scene, NodeId id) {
    QStringList names;
    for (; id != worldId && names.size() < listedDepth; id = scene.node(id).parent) {
        names.prepend(oneLine(scene.name(id)));
    }
    names.prepend(id == worldId ? QString() : QStringLiteral("…"));
    return names.join(u'/');
}

} // namespace orrery
