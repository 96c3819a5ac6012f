#pragma once

#include "core/edit/curve_edits.h"

namespace orrery {

/// Keys that were copied, each with all its parts, to paste at another time or onto other nodes.
class KeyClipboard {
public:
    bool isEmpty() const { return tracks_.empty(); }
    void copy(const Scene& scene, const KeyChoice& choice);

    /// The earliest lands at this moment, and the answer says where they all are. The keys of one node go to each of
    /// these nodes. Those of several go back to their own, if those are among them, and else to as many others in
    /// order. If they fit none of these nodes, they go back to their own among the tracks that are `shown`. It is one
    /// undo step.
    Result<KeyChoice> paste(Document& document, const Evaluator& evaluator, const Moment& moment,
                            const std::vector<NodeId>& ids, const std::vector<KeyTrack>& shown) const;

private:
    struct Copied {
        NodeId node;
        const Property* property;
        /// Among the node's fields of this property, as for its second joint.
        int ordinal;
        int width;
        bool hasTangents;
        /// Their times count from the earliest that was copied.
        std::vector<Keyframe> keys;
    };

    /// What goes where.
    std::vector<std::pair<const Copied*, FieldAddress>> placesIn(const Scene& scene,
                                                                 const std::vector<NodeId>& ids) const;

    std::vector<Copied> tracks_;
};

} // namespace orrery
