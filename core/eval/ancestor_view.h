#pragma once

#include "core/eval/frame_error.h"
#include "core/eval/rig.h"

/// One node in the frame of another, by way of their nearest common ancestor, which keeps precision far from the
/// origin. An ancestor here is a node's base, that one's base, and so on.
namespace orrery {

struct LocalMatrix {
    /// The node that carries it, or the world if its place does not come from that one's matrix.
    Slot base;
    Affine baseFromNode;
};
using LocalMatrices = std::function<LocalMatrix(Slot)>;

/// frameFromAncestor, kept as a shift and then a linear map. Two origins that are far away but close to each other
/// then cancel before anything is rounded.
struct AncestorView {
    Slot ancestor;
    Mat3 linear{1.0};
    /// The frame's origin in the ancestor's coordinates.
    Vec3 origin{0.0};

    Affine of(const Affine& ancestorFromNode) const {
        return {linear * ancestorFromNode.linear, linear * (ancestorFromNode.origin - origin)};
    }
    bool operator==(const AncestorView&) const = default;
};

/// The frame itself, then its base, and so on up to the world.
InFrame<std::vector<AncestorView>> viewsFrom(const Rig& rig, Slot frame, const LocalMatrices& localOf);
InFrame<Affine> frameFromNode(const Rig& rig, Slot frame, Slot node, const LocalMatrices& localOf);

} // namespace orrery
