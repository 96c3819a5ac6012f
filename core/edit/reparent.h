#pragma once

#include "core/edit/document.h"
#include "core/eval/compiled_scene.h"

namespace orrery {

/// What a change of parent did that the user should know, or an empty text. A failure has changed nothing.
using Remark = Result<QString>;

/// Gives nodes new parents and keeps them where they are at one moment. Each function makes one undo step, and
/// several nodes stay in their tree order.
class Reparenter {
public:
    /// `compiled` follows the document's scene.
    Reparenter(Document& document, const CompiledScene& compiled, const Moment& moment)
        : document_(document), scene_(document.scene()), compiled_(compiled), moment_(moment) {}

    enum class Keep { Place, LocalValues };
    Remark move(const std::vector<NodeId>& ids, Place place, Keep keep = Keep::Place);

    /// Puts the nodes under a new one, which has the axes of their nearest common ancestor and its origin in their
    /// middle.
    Remark group(const std::vector<NodeId>& ids);
    /// Lifts each node's children out beside it, and deletes the node unless it has shapes.
    Remark ungroup(const std::vector<NodeId>& ids);

    struct AttachPoint {
        NodeId node;
        /// In that node's frame.
        Vec3 point;
        /// The surface's outward normal as it is seen, and the matrix that it is seen through.
        Vec3 seenNormal;
        Mat3 seenFromNode;
    };
    /// Makes the nodes children of the spot's node, as one body, with the last of them attached at its point. With an
    /// axis from 0 to 2, that axis of the last node is turned along the normal.
    Remark attach(const std::vector<NodeId>& ids, const AttachPoint& spot, std::optional<int> normalAxis);

private:
    struct ParentChange {
        NodeId id;
        Affine newParentFromOld;
    };

    Result<std::vector<ParentChange>> parentChangesTo(NodeId parent, const std::vector<NodeId>& roots) const;
    ParentChange parentChange(NodeId id, NodeId parent, const Affine& parentFromOldParent) const;
    /// True if, with these values, the node goes on moving as its old motion would under the map.
    bool keepsPath(NodeId id, const Affine& map, const Placement& values) const;
    /// Appends the edits that keep the nodes in place, and returns what there is to say about them.
    QString keepInPlace(const std::vector<ParentChange>& parentChanges, std::vector<ValueEdit>& edits) const;
    /// True if all that places the node in its parent's frame can be shifted, so that it moves the same ever after.
    bool canShiftWholly(NodeId id) const;
    /// The edits that take the origin of a new group to the middle of its children, if none of them then moves.
    std::vector<ValueEdit> editsToCenter(NodeId group) const;
    /// Sets the values and, unless one is refused, changes the tree.
    Remark apply(const QString& title, std::vector<ValueEdit> edits, const QString& remark,
                 const std::function<void()>& changeTree);

    Document& document_;
    const Scene& scene_;
    const CompiledScene& compiled_;
    Moment moment_;
};

} // namespace orrery
