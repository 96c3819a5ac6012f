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
    /// A linked copy is copied as one more of the same source, or else as ordinary nodes.
    bool keepsCopiesLinked = true;

private:
    /// `around` is the root of the nearest linked copy that is copied with the node, or null.
    void carryLink(Node& copy, const Node* around) const;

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

/// The subtrees as a scene of their own, with the clips that they use.
Scene nodesToCopy(const Scene& scene, const std::vector<NodeId>& ids, const FileRenaming& rename);
/// Of any project file's text.
Result<Scene> nodesInText(const QByteArray& text);
/// Adds them with their local values at each of the places, which have different parents, as one undo step. Only nodes
/// that were copied from this same scene keep their links to others. Their clips come with them, and the remark says if
/// none of those plays.
Remark pasteNodesAtEach(Document& document, Scene source, const std::vector<Place>& places, bool isFromThisScene,
                        const FileRenaming& rename);

/// Adds another scene, and returns its top node. Unless it has one root and the same axes, that is a new node, which
/// carries the turn or mirror between the two conventions. It is the world if nothing could be added.
NodeId importScene(Document& document, const Scene& source, const QString& name, NodeId parent);
/// The same as a linked copy of the file, whose scene this is.
NodeId importLinked(Document& document, const std::shared_ptr<const Scene>& source, const QString& path, NodeId parent);

} // namespace orrery
