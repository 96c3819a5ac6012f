#pragma once

#include "core/edit/copy_tree.h"

#include <set>

namespace orrery {

/// Keeps a document's linked copies in step with their sources. The document tells it what an undo step does, and at
/// the step's end it adds the edits that follow from that. Undoing needs nothing of it.
class LinkedCopies {
public:
    explicit LinkedCopies(Document& document) : document_(document) {}

    /// The roots of all the copies.
    const std::vector<NodeId>& all() const { return index().copies; }
    /// Nothing if the node is in no copy, or the copy's source is missing.
    std::optional<CopyTree> treeAround(NodeId id) const;
    /// These nodes, and all whose list of shapes or animators follows theirs.
    std::set<NodeId> withFollowers(std::vector<NodeId> ids, Part part) const;

    /// The copies of these files follow them, as one undo step if anything changes.
    void setSourceScenes(const QString& title, const SourceScenes& scenes);
    /// The same for all the copies.
    void followAll(const QString& title);
    /// Within an undo step that needs to see the copies as they will be.
    void followNow();

private:
    friend class Document;

    struct Follower {
        NodeId id;
        NodeId copy;
    };
    struct Index {
        std::vector<NodeId> copies;
        /// By the node of this scene that they follow.
        std::unordered_map<NodeId, std::vector<Follower>> followers;
    };
    /// A member that was in a subtree when that was moved or removed.
    struct Leaver {
        NodeId copy;
        NodeId id;
        NodeId sourceId;
        bool isTop;
    };
    struct Journal {
        std::vector<std::pair<Address, const Property*>> values;
        std::vector<std::pair<NodeId, Part>> lists;
        /// Those whose children have changed.
        std::set<NodeId> parents;
        std::vector<Leaver> leavers;
        /// To be compared with their sources as a whole.
        std::set<NodeId> copies;

        bool isEmpty() const { return values.empty() && lists.empty() && parents.empty() && copies.empty(); }
    };

    void reset();
    void forgetIndex() { index_.reset(); }
    void noteValues(const std::vector<ValueEdit>& edits);
    void noteLists(const std::vector<NodeId>& ids, Part part);
    void noteArrival(NodeId parent, const std::vector<Node>& added);
    void noteLeaving(Place first, int count);
    /// It returns warnings. After a failure, the step must be taken back.
    Result<QStringList> finish();

    const Index& index() const;
    std::span<const Follower> followersOf(NodeId source) const;
    const SourceScenes& fitted() const;
    void markOverrides(const Journal& journal);
    void markLeavers(const Journal& journal);
    std::set<NodeId> copiesReshapedBy(const Journal& journal) const;
    QStringList followOnce(const Journal& journal, const std::set<NodeId>& reshaped);

    Document& document_;
    Journal journal_;
    /// Of the step so far.
    Result<QStringList> outcome_;
    SourceScenes sources_;
    mutable std::optional<Index> index_;
    mutable SourceScenes fitted_;
    mutable Mat3 fittedAxes_{0.0};
};

} // namespace orrery
