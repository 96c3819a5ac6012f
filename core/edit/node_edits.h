#pragma once

#include "core/edit/document.h"

/// Everyday edits, each one named undo step made of the document's few commands.
namespace orrery {

/// For the title of a step: `"Arm"`, or `3 nodes`.
QString nodesInWords(const Scene& scene, const std::vector<NodeId>& ids);

/// Adds the node as its parent's last child.
void addNode(Document& document, Node node);

void deleteNodes(Document& document, const std::vector<NodeId>& ids);
void renameNode(Document& document, NodeId id, const QString& name);
/// Moves each node one place up (-1) or down (+1) among its siblings.
void shiftInOrder(Document& document, const std::vector<NodeId>& ids, int direction);
void setVisible(Document& document, const std::vector<NodeId>& ids, bool visible);
void setLocked(Document& document, const std::vector<NodeId>& ids, bool locked);

/// Swaps a shape or an animator of each node with another, or with no other removes it. The lesson's steps keep to
/// theirs.
void movePart(Document& document, const QString& title, const std::vector<NodeId>& ids, Part part, int index,
              std::optional<int> other);

/// Changes the list of shapes or of animators of each node.
void editParts(Document& document, const QString& title, const std::vector<NodeId>& ids, Part part,
               const std::function<void(const Node& node, std::vector<Record>& records)>& change);

} // namespace orrery
