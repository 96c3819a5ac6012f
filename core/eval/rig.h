#pragma once

#include "core/animators/joint_values.h"
#include "core/scene/id_index.h"

#include <bitset>
#include <stdexcept>

namespace orrery {

/// A node's index in a rig's arrays. Unlike an id, it changes when the tree does.
using Slot = int;

inline constexpr Slot worldSlot = 0;

struct ConstraintGraph;
class MeshLibrary;

/// A scene's motion compiled to flat arrays in tree order, so that a parent comes before its children and a subtree
/// is one run of slots. It never changes, is cheap to copy, and can be shared between threads.
class Rig {
public:
    /// The lists of a run of slots. An edit makes anew only the blocks that it touches.
    struct Block {
        static constexpr int size = 1024;
        /// One for each node.
        using Marks = std::bitset<size>;

        /// If there was a block `before`, the nodes that have not changed are copied from it.
        Block(const Scene& scene, const RecordedNodes* recorded, Slot first, const Block* before, const Marks& changed);

        std::span<const Factor> factorsOf(int index) const {
            return {factors.begin() + starts[index].factor, factors.begin() + starts[index + 1].factor};
        }

        /// Where each node's part of the lists begins, with one more at the end.
        struct Start {
            int factor = 0;
            int constraint = 0;
            int keyboardUse = 0;
            int joint = 0;
        };
        std::vector<Start> starts{Start()};
        Factors factors;
        Constraints constraints;
        std::vector<KeyboardUse> keyboardUses;
        std::vector<NodeId> jointOwners;
        std::vector<Slot> formulaOwners;
        std::vector<Slot> constrainedOrSolid;
        Marks solid;
        Marks keyed;

    private:
        void compileNode(const Node& node, MotionBuilder& motion);
        void copyNode(const Block& before, int index);
        void endNode(int jointCount);
    };

    explicit Rig(const Scene& scene, MeshLibrary* library = nullptr);
    /// The rig of the same tree, after the values, shapes or animators of these nodes have changed. It shares the rest
    /// with this one, so comparing the two tells what has changed.
    Rig edited(const Scene& scene, std::span<const NodeId> changed, MeshLibrary* library = nullptr) const;

    /// The number of slots, the world's included.
    Slot size() const { return static_cast<Slot>(tree_->ids.size()); }
    NodeId id(Slot slot) const { return tree_->ids[slot]; }
    Slot slot(NodeId id) const {
        const Slot found = tree_->slotOf.find(id);
        return found >= 0 ? found : throw std::out_of_range("no such node");
    }
    bool contains(NodeId id) const { return tree_->slotOf.find(id) >= 0; }
    Slot parent(Slot slot) const { return tree_->parents[slot]; }
    /// One past the last descendant.
    Slot subtreeEnd(Slot slot) const { return tree_->subtreeEnds[slot]; }
    bool isWithin(Slot slot, Slot ancestor) const { return slot >= ancestor && slot < subtreeEnd(ancestor); }
    bool hasTreeOf(const Rig& other) const { return tree_ == other.tree_; }

    /// They lead from its own frame to that of the node that carries it.
    std::span<const Factor> factors(Slot slot) const { return blockOf(slot).factorsOf(slot % Block::size); }
    /// In the order in which they act.
    std::span<const std::shared_ptr<const Constraint>> constraints(Slot slot) const;
    /// A constraint decides where it is in the frame that it is placed in.
    bool isMovedByConstraint(Slot slot) const;
    const std::vector<std::shared_ptr<const Block>>& blocks() const { return blocks_; }
    /// Null unless some node has a constraint.
    const std::shared_ptr<const ConstraintGraph>& constraintGraph() const { return constraintGraph_; }
    /// Some node's place depends on the frames before.
    bool isStepped() const;

    /// All of them, in tree order.
    const std::vector<Joint>& joints() const { return *joints_; }
    std::span<const Joint> joints(Slot slot) const;
    /// Keys, a recording or a reach give it, or the joint that it mimics, its value.
    bool moves(const Joint& joint) const;
    const std::vector<Slot>& formulaOwners() const { return formulaOwners_; }
    /// Each control once.
    const std::vector<KeyboardUse>& keyboardUses() const { return keyboardUses_; }
    bool listensTo(int keyCode) const;
    bool hasKeyframes() const;
    /// Null unless the scene has recordings.
    const RecordedNodes* recorded() const { return recorded_.get(); }
    /// Null unless a recorded edge places the node.
    const EdgeTrack* recordedEdge(Slot slot) const;
    double fps() const { return fps_; }

private:
    struct Tree {
        explicit Tree(const Scene& scene);

        std::vector<NodeId> ids{worldId};
        IdIndex slotOf;
        std::vector<Slot> parents;
        std::vector<Slot> subtreeEnds;
    };

    const Block& blockOf(Slot slot) const { return *blocks_[slot / Block::size]; }
    /// Compiles the marked nodes of each block, and gathers the blocks' lists.
    void compileBlocks(const Scene& scene, const std::vector<Block::Marks>& changed);
    void solveJoints(const Scene& scene);
    void buildConstraintGraph(const Scene& scene, MeshLibrary* library);

    std::shared_ptr<const Tree> tree_;
    std::shared_ptr<const RecordedNodes> recorded_;
    std::vector<std::shared_ptr<const Block>> blocks_;
    double fps_;
    /// By block.
    std::vector<int> firstJoints_;
    std::vector<Slot> formulaOwners_;
    std::vector<KeyboardUse> keyboardUses_;
    std::shared_ptr<const std::vector<Joint>> joints_;
    std::shared_ptr<const ConstraintGraph> constraintGraph_;
};

/// By slot, true for these nodes and their descendants.
std::vector<bool> subtreeMask(const Rig& rig, const std::vector<NodeId>& roots);

} // namespace orrery
