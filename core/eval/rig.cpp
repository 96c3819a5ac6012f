#include "core/eval/rig.h"

#include "core/animators/key_tracks.h"
#include "core/eval/constraint_graph.h"
#include "core/meshes/mesh_library.h"
#include "core/parallel.h"
#include "core/text/numbers.h"

namespace orrery {
namespace {

void addNewUses(std::vector<KeyboardUse>& known, const std::vector<KeyboardUse>& uses) {
    for (const KeyboardUse& use : uses) {
        if (std::ranges::count(known, use.control, &KeyboardUse::control) == 0) {
            known.push_back(use);
        }
    }
}

} // namespace

Rig::Tree::Tree(const Scene& scene) : slotOf(scene.size()), parents(scene.size() + 1), subtreeEnds(parents.size(), 1) {
    slotOf.set(worldId, worldSlot);
    const std::vector<const Node*>& nodes = scene.nodesInOrder();
    for (Slot slot = 1; slot < std::ssize(nodes); ++slot) {
        ids.push_back(nodes[slot]->id);
        slotOf.set(ids.back(), slot);
        // The parent is the node before, or one of its ancestors.
        for (parents[slot] = slot - 1; ids[parents[slot]] != nodes[slot]->parent;) {
            parents[slot] = parents[parents[slot]];
        }
        subtreeEnds[slot] = slot + 1;
    }
    for (auto slot = static_cast<Slot>(scene.size()); slot > worldSlot; --slot) {
        subtreeEnds[parents[slot]] = std::max(subtreeEnds[parents[slot]], subtreeEnds[slot]);
    }
}

Rig::Block::Block(const Scene& scene, const RecordedNodes* recorded, Slot first, const Block* before,
                  const Marks& changed) {
    const std::vector<const Node*>& nodes = scene.nodesInOrder();
    const int count = std::min(size, static_cast<Slot>(nodes.size()) - first);
    factors.reserve(before ? before->factors.size() : 2 * static_cast<std::size_t>(count));
    starts.reserve(count + 1);
    MotionBuilder motion(scene, recorded);
    for (int index = 0; index < count; ++index) {
        if (before && !changed[index]) {
            copyNode(*before, index);
        } else {
            compileNode(*nodes[first + index], motion);
        }
        const Start& start = starts[index];
        const Start& end = starts[index + 1];
        if (end.joint > start.joint) {
            jointOwners.push_back(nodes[first + index]->id);
        }
        if (std::ranges::any_of(factorsOf(index), &Factor::isFedBy<FormulaChannel>)) {
            formulaOwners.push_back(first + index);
        }
        if (end.constraint > start.constraint || solid[index]) {
            constrainedOrSolid.push_back(first + index);
        }
    }
}

void Rig::Block::compileNode(const Node& node, MotionBuilder& motion) {
    motion.build(node);
    solid[starts.size() - 1] = node.values[nodes::solid];
    keyed[starts.size() - 1] = orrery::hasKeyframes(node);
    std::ranges::move(motion.factors, std::back_inserter(factors));
    std::ranges::move(motion.constraints, std::back_inserter(constraints));
    std::ranges::move(motion.keyboardUses, std::back_inserter(keyboardUses));
    endNode(static_cast<int>(joint::indexesIn(node).size()));
}

void Rig::Block::copyNode(const Block& before, int index) {
    const Start& start = before.starts[index];
    const Start& end = before.starts[index + 1];
    const auto copy = [&](auto& to, const auto& from, int Start::* part) {
        to.insert(to.end(), from.begin() + start.*part, from.begin() + end.*part);
    };
    solid[index] = before.solid[index];
    keyed[index] = before.keyed[index];
    copy(factors, before.factors, &Start::factor);
    copy(constraints, before.constraints, &Start::constraint);
    copy(keyboardUses, before.keyboardUses, &Start::keyboardUse);
    endNode(end.joint - start.joint);
}

void Rig::Block::endNode(int jointCount) {
    starts.push_back({static_cast<int>(factors.size()), static_cast<int>(constraints.size()),
                      static_cast<int>(keyboardUses.size()), starts.back().joint + jointCount});
}

Rig::Rig(const Scene& scene, MeshLibrary* library)
    : tree_(std::make_shared<const Tree>(scene)),
      recorded_(scene.replay() ? std::make_shared<const RecordedNodes>(scene) : nullptr),
      blocks_(scene.size() / Block::size + 1), fps_(scene.settings()[settings::fps]) {
    compileBlocks(scene, std::vector(blocks_.size(), Block::Marks().set()));
    solveJoints(scene);
    buildConstraintGraph(scene, library);
}

Rig Rig::edited(const Scene& scene, std::span<const NodeId> changed, MeshLibrary* library) const {
    if (std::ranges::count(changed, worldId) > 0 || (recorded_ && *recorded_ != RecordedNodes(scene))) {
        return Rig(scene, library);
    }
    Rig next = *this;
    std::vector<Block::Marks> marks(blocks_.size());
    std::ranges::for_each(changed, [&](NodeId id) { marks[slot(id) / Block::size].set(slot(id) % Block::size); });
    next.compileBlocks(scene, marks);

    const auto isSimulated = [this](NodeId id) { return constraintGraph_ && constraintGraph_->contains(slot(id)); };
    const auto hasJoints = [&](NodeId id) {
        return !joints(slot(id)).empty() || !joint::indexesIn(scene.node(id)).empty();
    };
    const auto isInvolved = [&](NodeId id) {
        return isSimulated(id) || !next.constraints(slot(id)).empty() || scene.node(id).values[nodes::solid];
    };
    bool needsNewGraph = std::ranges::any_of(changed, isInvolved);
    if (std::ranges::any_of(changed, hasJoints)) {
        next.solveJoints(scene);
        // A joint may move any other node, through one that mimics it.
        needsNewGraph = needsNewGraph || std::ranges::any_of(joints(), [&](const Joint& joint) {
                            return isSimulated(joint.address.node);
                        });
    }
    if (needsNewGraph) {
        next.buildConstraintGraph(scene, library);
    }
    return next;
}

void Rig::compileBlocks(const Scene& scene, const std::vector<Block::Marks>& changed) {
    constexpr int leastForThreads = 8;
    // The scene makes this list when it is first asked, which must not be on several threads.
    scene.nodesInOrder();
    const bool isMuch = std::ranges::count_if(changed, &Block::Marks::any) >= leastForThreads;
    forEachInParallel(static_cast<int>(blocks_.size()), isMuch ? usualThreadCount() : 1, [&](int index) {
        if (changed[index].any()) {
            blocks_[index] = std::make_shared<const Block>(scene, recorded(), index * Block::size, blocks_[index].get(),
                                                           changed[index]);
        }
    });
    firstJoints_ = {0};
    formulaOwners_.clear();
    keyboardUses_.clear();
    for (const auto& block : blocks_) {
        firstJoints_.push_back(firstJoints_.back() + block->starts.back().joint);
        std::ranges::copy(block->formulaOwners, std::back_inserter(formulaOwners_));
        addNewUses(keyboardUses_, block->keyboardUses);
    }
}

void Rig::solveJoints(const Scene& scene) {
    std::vector<NodeId> owners;
    for (const auto& block : blocks_) {
        std::ranges::copy(block->jointOwners, std::back_inserter(owners));
    }
    joints_ = std::make_shared<const std::vector<Joint>>(jointsOf(scene, owners, recorded()));
}

void Rig::buildConstraintGraph(const Scene& scene, MeshLibrary* library) {
    const bool hasAny = std::ranges::any_of(blocks_, [](const auto& block) { return !block->constraints.empty(); });
    MeshLibrary forThisRig;
    constraintGraph_ =
        hasAny ? std::make_shared<const ConstraintGraph>(scene, *this, library ? *library : forThisRig) : nullptr;
}

std::span<const std::shared_ptr<const Constraint>> Rig::constraints(Slot slot) const {
    const Block::Start* start = &blockOf(slot).starts[slot % Block::size];
    return std::span(blockOf(slot).constraints).subspan(start->constraint, start[1].constraint - start->constraint);
}

std::span<const Joint> Rig::joints(Slot slot) const {
    const Block::Start* start = &blockOf(slot).starts[slot % Block::size];
    return std::span(joints()).subspan(firstJoints_[slot / Block::size] + start->joint, start[1].joint - start->joint);
}

bool Rig::isMovedByConstraint(Slot slot) const {
    const auto moves = [](const auto& constraint) {
        return constraint->hasFactor() && constraint->writes != Aspect::Frame;
    };
    return std::ranges::any_of(constraints(slot), moves) ||
           std::ranges::any_of(factors(slot), &Factor::isFedBy<MeasuredChannel>);
}

bool Rig::moves(const Joint& joint) const {
    return joints()[joint.sourceIndex].changesByItself() ||
           (constraintGraph_ && constraintGraph_->drivers.contains(joint.sourceIndex));
}

const EdgeTrack* Rig::recordedEdge(Slot slot) const {
    const std::span<const Factor> position = withRoles(factors(slot), Factor::Role::Position, Factor::Role::Position);
    const auto* channel = position.empty() ? nullptr : std::get_if<RecordedChannel>(&position.front().channel);
    return channel ? channel->track.get() : nullptr;
}

bool Rig::isStepped() const {
    return constraintGraph_ && constraintGraph_->stateSize > 0;
}

bool Rig::listensTo(int keyCode) const {
    return std::ranges::any_of(keyboardUses_, [&](const KeyboardUse& use) { return use.control.keyCode == keyCode; });
}

bool Rig::hasKeyframes() const {
    return std::ranges::any_of(blocks_, [](const auto& block) { return block->keyed.any(); });
}

std::vector<bool> subtreeMask(const Rig& rig, const std::vector<NodeId>& roots) {
    std::vector<bool> mask(rig.size());
    for (const NodeId root : roots) {
        if (const Slot slot = rig.slot(root); !mask[slot]) {
            std::fill(mask.begin() + slot, mask.begin() + rig.subtreeEnd(slot), true);
        }
    }
    return mask;
}

} // namespace orrery
