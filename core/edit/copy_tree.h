#pragma once

#include "core/edit/copy_sources.h"
#include "core/edit/copy_values.h"

namespace orrery {

class Document;

/// One linked copy beside its source.
class CopyTree {
public:
    CopyTree(const Scene& scene, NodeId root, const CopySource& source) : scene_(scene), root_(root), source_(source) {}

    /// The source's node that one of the copy's follows, or null.
    const Node* sourceNodeOf(NodeId id) const;
    /// The same of the source's links, as they are in the copy.
    NodeId copyOf(NodeId linked) const;
    /// The node as it should be, with its overrides or without. One that follows nothing is as it is.
    Node wanted(NodeId id) const;
    Node withoutOverrides(NodeId id) const;

    /// Adds, moves and orders the copy's nodes as the source has them. What is left to do is added to the lists, so
    /// that many copies make few edits. It returns warnings.
    QStringList follow(Document& document, NodeEdits& edits, std::vector<NodeId>& lost);

private:
    /// By the ids that they follow. It is made when first needed, which few edits do.
    std::unordered_map<NodeId, NodeId>& members() const;
    Node likeSource(const Node& own, const Node& source) const;
    bool hasOwnPlace(NodeId id) const;
    void addMissing(Document& document, const std::vector<NodeId>& sources);
    void arrange(Document& document, const std::vector<NodeId>& sources);
    QStringList rescueChildren(Document& document, NodeId lost, const std::function<bool(NodeId)>& isLost);

    const Scene& scene_;
    NodeId root_;
    CopySource source_;
    mutable std::unordered_map<NodeId, NodeId> members_;
};

} // namespace orrery
