#pragma once

#include "core/eval/evaluator.h"
#include "core/scene/change.h"

namespace orrery {

/// How a node hangs from its parent at one moment. It works out the authored values that put the node somewhere else
/// with its animators doing what they do now.
struct PlacementSolver {
    PlacementSolver(const Scene& scene, const Evaluator& evaluator, NodeId id, const Moment& moment);

    /// parentFromNode without the scale animators: P * T * R * O * H * S. They come last in the product, so they act
    /// the same wherever the node is put, even while they shrink it to nothing.
    Affine local() const { return localWith(placement); }
    Affine localWith(const Placement& values) const;
    /// P * R * O: the directions of the node's own axes in its parent's frame, before shear and scale.
    Mat3 turn() const;

    /// The values after `map` has acted on the node's axes and its origin has gone to `origin`, both in the parent's
    /// frame. Of the angles that fit, it takes those closest to `nearby`.
    Placement mapped(const Mat3& map, const Vec3& origin, const Vec3& nearby) const;
    /// The values that make `local` this map times what it was.
    Placement mapped(const Affine& map) const { return mapped(map.linear, map * local().origin, placement.rotation); }
    /// The values that move the node by this much in its parent's frame.
    Placement shiftedBy(const Vec3& shift) const;

    /// Appends the edits that give the node these values. If a path carries it, the whole path moves along. If a
    /// recorded edge places it, its correction changes.
    void addEdits(std::vector<ValueEdit>& edits, const Placement& values) const;

    NodeId id;
    Placement placement;
    /// The products P and O. Both only move and turn.
    Affine inParent;
    Affine inOwn;

private:
    /// A path that has a share in the node's position.
    struct Rail {
        Address animator;
        std::vector<Vec3> points;
        double weight;
        Vec3 ownPosition;
    };

    ValueEdit editOnRail(const Vec3& shift) const;

    std::optional<Rail> rail_;
    /// Set if a recorded edge places it.
    std::optional<Placement> correction_;
};

} // namespace orrery
