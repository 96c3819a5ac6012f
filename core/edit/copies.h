#pragma once

#include "core/edit/reparent.h"
#include "core/io/common/file_paths.h"

namespace orrery {

/// Makes one copy of each of some subtrees, with new ids. A link to a node of any of them points to its copy.
class Copier {
public:
    /// `source` may be another scene than the document's.
    Copier(Document& document, const Scene& source, const std::vector<NodeId>& roots);

    /// The root's copy, with `parent` as its parent, and then its descendants' in tree order.
    std::vector<Node> copyOf(NodeId root, NodeId parent) const;

    /// Ids mean nothing outside their scene, so links that leave the subtrees are then dropped.
    bool keepsOuterLinks = true;

private:
    const Scene& scene_;
    const Scene& source_;
    std::unordered_map<NodeId, NodeId> newIds_;
    /// Copies get other names, which their mimics would not know.
    std::unordered_multimap<NodeId, ValueEdit> leaderNames_;
};

/// Those of the nodes that have no ancestor among them, in tree order, with siblings in one list.
std::vector<std::vector<NodeId>> topmostByParent(const Scene& scene, const std::vector<NodeId>& ids);

/// Puts a copy of each subtree after the originals, under a name that no sibling has.
void duplicateNodes(Document& document, const std::vector<NodeId>& ids);

/// The subtrees as the text of a project file, for the clipboard.
QByteArray nodesAsText(const Scene& scene, const std::vector<NodeId>& ids,
                       const FileRenaming& rename = std::identity());
/// Adds the nodes of any project file's text, with their local values. Only nodes that were copied from this same
/// scene keep their links to others. Their clips come with them, and the remark says if none of those plays.
Remark pasteNodes(Document& document, const QByteArray& text, Place place, bool isFromThisScene = false,
                  const FileRenaming& rename = std::identity());

/// Adds another scene under one new node, which carries the turn or mirror between the two conventions.
void importScene(Document& document, const Scene& source, const QString& name, NodeId parent);

} // namespace orrery
