#pragma once

#include "core/scene/node.h"

/// The ids that a record names, in properties of the types Link, Links and Records. They may be of nodes that are gone.
namespace orrery {

/// The new id for an old one, or the world if that node is lost.
using IdMap = std::function<NodeId(NodeId)>;

/// Appends those that are not the world's.
void addLinks(std::vector<NodeId>& ids, const Property& property, const Value& value);
std::vector<NodeId> linksOf(const Record& record);
/// Of its shapes and animators.
std::vector<NodeId> linksOf(const Node& node);

/// In a table, the world is a node like any other, so a row whose node is lost goes.
void relink(Record& record, const IdMap& newId);
void relink(Node& node, const IdMap& newId);

} // namespace orrery
