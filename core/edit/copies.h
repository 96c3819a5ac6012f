#pragma once

#include "core/edit/document.h"

namespace orrery {

/// A node and its descendants in tree order, with new ids. A link to a node of the subtree points to its copy, and
/// the first node has `parent` as its parent. `source` may be another scene than the document's.
std::vector<Node> copyOfSubtree(Document& document, const Scene& source, NodeId root, NodeId parent);

/// Those of the nodes that have no ancestor among them, in tree order, with siblings in one list.
std::vector<std::vector<NodeId>> topmostByParent(const Scene& scene, const std::vector<NodeId>& ids);

/// Puts a copy of each subtree after the originals, under a name that no sibling has.
void duplicateNodes(Document& document, const std::vector<NodeId>& ids);

/// The subtrees as the text of a project file, for the clipboard.
QByteArray nodesAsText(const Scene& scene, const std::vector<NodeId>& ids);
/// Adds the nodes of any project file's text, with their local values.
Outcome pasteNodes(Document& document, const QByteArray& text, Place place);

} // namespace orrery
