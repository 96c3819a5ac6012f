#include "core/scene/instance.h"

namespace orrery::instance {

const Typed<QString> file{{
    .key = "file",
    .label = QT_TRANSLATE_NOOP("Label", "Source"),
    .help = QT_TRANSLATE_NOOP("Label", "The file of which this is a linked copy."),
    .type = ValueType::File,
    .initial = QString(),
    .isCosmetic = true,
    .since = 2,
    .group = "instance",
    .offered = never,
}};

const Typed<NodeId> node{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Source"),
    .help = QT_TRANSLATE_NOOP("Label", "The id of the node of which this is a linked copy."),
    .type = ValueType::Integer,
    .range = {0, maximumNodeId},
    .isCosmetic = true,
    .since = 2,
    .group = "instance",
    .opensGroup = true,
    .offered = never,
}};

const Typed<Numbers> deleted{{
    .key = "deleted",
    .label = QT_TRANSLATE_NOOP("Label", "Deleted"),
    .help = QT_TRANSLATE_NOOP("Label", "The ids of the source's nodes that this copy leaves out."),
    .type = ValueType::List,
    .initial = Numbers(),
    .isCosmetic = true,
    .since = 2,
    .group = "instance",
    .offered = never,
}};

const Typed<NodeId> sourceId{{
    .key = "sourceId",
    .label = QT_TRANSLATE_NOOP("Label", "Source"),
    .help = QT_TRANSLATE_NOOP("Label", "In a linked copy, the id of the source's node that this one follows."),
    .type = ValueType::Integer,
    .range = {0, maximumNodeId},
    .isCosmetic = true,
    .since = 2,
    .offered = never,
}};

const Typed<QStringList> overrides{{
    .key = "overrides",
    .label = QT_TRANSLATE_NOOP("Label", "Overrides"),
    .help = QT_TRANSLATE_NOOP("Label", "In a linked copy, the values that no longer follow the source."),
    .type = ValueType::Names,
    .initial = QStringList(),
    .isCosmetic = true,
    .since = 2,
    .offered = never,
}};

bool describesLink(const Property& property) {
    return property.group == file.group || &property == &sourceId || &property == &overrides;
}

void unlink(Node& any) {
    for (const Property* property : std::array<const Property*, 5>{&file, &node, &deleted, &sourceId, &overrides}) {
        any.values.setValue(*property, property->initial);
    }
}

NodeId copyAround(const Scene& scene, NodeId id) {
    while (id != worldId && !isCopy(scene.node(id))) {
        id = scene.node(id).parent;
    }
    return id;
}

std::vector<NodeId> membersFrom(const Scene& scene, NodeId top) {
    std::vector<NodeId> members;
    for (std::vector<NodeId> pending{top}; !pending.empty();) {
        const Node& next = scene.node(pending.back());
        pending.pop_back();
        if (isMember(next)) {
            members.push_back(next.id);
        }
        if (next.id == top || !isCopy(next)) {
            pending.insert(pending.end(), scene.children(next.id).rbegin(), scene.children(next.id).rend());
        }
    }
    return members;
}

NodeId pickedFor(const Scene& scene, NodeId clicked, NodeId current, bool goesInside) {
    std::vector<NodeId> entered;
    for (NodeId id = copyAround(scene, goesInside ? current : scene.node(current).parent); id != worldId;
         id = copyAround(scene, scene.node(id).parent)) {
        entered.push_back(id);
    }
    NodeId picked = clicked;
    for (NodeId id = copyAround(scene, clicked); id != worldId && std::ranges::count(entered, id) == 0;
         id = copyAround(scene, scene.node(id).parent)) {
        picked = id;
    }
    return picked;
}

} // namespace orrery::instance
