#pragma once

#include "core/animators/wave.h"
#include "core/eval/moment.h"
#include "core/scene/scene.h"

namespace orrery {

/// A node's index in a rig's arrays. Unlike an id, it changes when the tree does.
using Slot = int;

constexpr Slot worldSlot = 0;

/// A scene's motion compiled to flat arrays in tree order, so that a parent comes before its children and a subtree
/// is one run of slots. Evaluating a rig never touches the scene.
class Rig {
public:
    explicit Rig(const Scene& scene);

    /// Takes in a node's new values. False if its animators no longer fit their place, and a new rig is needed.
    [[nodiscard]] bool update(const Node& node);

    /// The number of slots, the world's included.
    Slot size() const { return static_cast<Slot>(ids_.size()); }
    NodeId id(Slot slot) const { return ids_[slot]; }
    Slot slot(NodeId id) const { return slots_.at(id); }
    Slot parent(Slot slot) const { return parents_[slot]; }
    /// One past the last descendant.
    Slot subtreeEnd(Slot slot) const { return subtreeEnds_[slot]; }
    bool isWithin(Slot slot, Slot ancestor) const { return slot >= ancestor && slot < subtreeEnd(ancestor); }

    /// parentFromNode = P1 ... Pm * T * R * O1 ... On * H * S * K1 ... Kk
    Affine local(Slot slot, const Moment& moment) const;

    /// The products P1 ... Pm and O1 ... On. Both only move and turn.
    struct WaveFactors {
        Affine parent;
        Affine own;
    };
    WaveFactors waveFactors(Slot slot, const Moment& moment) const;

    struct Turn {
        Vec3 point;
        Vec3 direction;
    };
    /// The axis of each of the node's rotating animators, in its parent's frame.
    std::vector<Turn> turns(Slot slot, const Moment& moment) const;

private:
    struct Link {
        /// T * R
        Affine attach;
        /// H * S
        Mat3 stretch{1.0};
        /// The node's waves are one run: the P, then the O, then the K.
        int firstParentWave = 0;
        int firstOwnWave = 0;
        int firstScaleWave = 0;
        int endWave = 0;
    };

    static Link compile(const Node& node, int firstWave, std::vector<Wave>& waves);

    std::vector<NodeId> ids_;
    std::unordered_map<NodeId, Slot> slots_;
    std::vector<Slot> parents_;
    std::vector<Slot> subtreeEnds_;
    std::vector<Link> links_;
    std::vector<Wave> waves_;
};

} // namespace orrery
