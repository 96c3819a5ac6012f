#pragma once

#include "core/scene/scene.h"

/// What makes a node the root of a linked copy, or a member of one. Only `core/edit` acts on it.
namespace orrery::instance {

/// A copy's root has one of these two. Its source's id is no link, since a copy of it would mean another source.
extern const Typed<QString> file;
extern const Typed<NodeId> node;
/// The ids, in the source, of the nodes that the user has deleted from the copy.
extern const Typed<Numbers> deleted;
/// The id, in the source of the nearest copy above it, of the node that it follows.
extern const Typed<NodeId> sourceId;
/// What no longer follows: paths of values, "shapes" or "animators" for a whole list, and "parent" for its place.
extern const Typed<QStringList> overrides;

inline bool isCopy(const Node& any) {
    return !any.values.isInitial(file) || !any.values.isInitial(node);
}

inline bool isMember(const Node& any) {
    return !any.values.isInitial(sourceId) && !isCopy(any);
}

/// True for the properties above.
bool describesLink(const Property& property);

/// Takes them all away.
void unlink(Node& any);

/// The root of the nearest copy at or above the node, or else the world.
NodeId copyAround(const Scene& scene, NodeId id);

/// The members at or below a node, in tree order. It does not look into the copies that are below that node.
std::vector<NodeId> membersFrom(const Scene& scene, NodeId top);

/// What a click on a node picks: its outermost copy, unless the current node is inside that, or is that and
/// `goesInside`.
NodeId pickedFor(const Scene& scene, NodeId clicked, NodeId current, bool goesInside);

} // namespace orrery::instance
