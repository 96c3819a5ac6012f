#pragma once

#include "core/edit/placement_solver.h"
#include "core/result.h"

namespace orrery {

/// Axes to work along, about a point.
struct WorkFrame {
    /// The axes are fixed in this node's frame.
    Slot anchor = worldSlot;
    Mat3 anchorFromAxes{1.0};
    /// The point, in the frame of the pose that goes with this.
    Vec3 pivot{0.0};

    Affine inPose(const Pose& pose) const { return {pose[anchor].linear * anchorFromAxes, pivot}; }
};

/// Nodes that are held as one body. Each function gives the edits of authored values that move it exactly so from
/// where it was taken hold of, with amounts in the work frame.
class SelectionTransform {
public:
    /// A node whose ancestor is among the ids is carried by that, and so moves once. Fails if a parent has no inverse.
    static Result<SelectionTransform> of(const Scene& scene, const Evaluator& evaluator, const Moment& moment,
                                         const Pose& pose, const std::vector<NodeId>& ids, const WorkFrame& frame);

    std::vector<NodeId> ids() const;

    std::vector<ValueEdit> moved(const Vec3& shift) const;
    /// Each node has a shift of its own, in the order of `ids`.
    std::vector<ValueEdit> movedEach(const std::vector<Vec3>& shifts) const;
    /// Moves the origins, and leaves shapes and children in place. The scene must be as it was when this was made.
    Result<std::vector<ValueEdit>> originsMoved(const Scene& scene, const Vec3& shift) const;
    /// The nodes' angles carry on from what they were, through any number of turns.
    std::vector<ValueEdit> turned(const Vec3& unitDirection, double degrees) const;
    /// `owner` is the node whose own axes the work frame has, if any.
    std::vector<ValueEdit> scaled(const Vec3& factors, NodeId owner) const;

private:
    struct Held {
        PlacementSolver solver;
        Mat3 axesFromParent;
        Mat3 parentFromAxes;
        /// From the pivot to the node's origin.
        Vec3 offset;
        /// With the scale animators.
        Mat3 parentFromNode;

        /// The node's values after the body has been mapped so about the pivot.
        Placement mapped(const Mat3& map, const Vec3& nearby) const;
    };

    std::vector<Held> held_;
};

} // namespace orrery
