#pragma once

#include "core/animators/keyframes.h"
#include "core/animators/wave.h"
#include "core/eval/joints.h"
#include "core/eval/keyboard.h"
#include "core/eval/moment.h"
#include "core/meshes/mesh_library.h"
#include "core/scene/id_index.h"
#include "core/scene/scene.h"

#include <stdexcept>

namespace orrery {

/// A node's index in a rig's arrays. Unlike an id, it changes when the tree does.
using Slot = int;

constexpr Slot worldSlot = 0;

class Propagator;
class Simulation;

/// A scene's motion compiled to flat arrays in tree order, so that a parent comes before its children and a subtree
/// is one run of slots. Evaluating a rig never touches the scene.
class Rig {
public:
    /// A scene that is stepped cannot be evaluated past this frame.
    static constexpr double lastSteppedTick = 5'000'000;

    explicit Rig(const Scene& scene, MeshLibrary* library = nullptr);
    ~Rig();
    Q_DISABLE_COPY_MOVE(Rig)

    /// Takes in a node's new values. False if its animators no longer fit their place, and a new rig is needed.
    [[nodiscard]] bool update(const Scene& scene, NodeId id);
    /// Takes the place of the key presses that it has had so far.
    void setInput(std::span<const Record> input);

    /// The number of slots, the world's included.
    Slot size() const { return static_cast<Slot>(ids_.size()); }
    NodeId id(Slot slot) const { return ids_[slot]; }
    Slot slot(NodeId id) const {
        const Slot found = slots_.find(id);
        return found >= 0 ? found : throw std::out_of_range("no such node");
    }
    bool contains(NodeId id) const { return slots_.find(id) >= 0; }
    Slot parent(Slot slot) const { return parents_[slot]; }
    /// One past the last descendant.
    Slot subtreeEnd(Slot slot) const { return subtreeEnds_[slot]; }
    bool isWithin(Slot slot, Slot ancestor) const { return slot >= ancestor && slot < subtreeEnd(ancestor); }

    /// parentFromNode = P1 ... Pm * T * R * O1 ... On * H * S * K1 ... Kk
    Affine posed(Slot slot, const Moment& moment) const;
    /// baseFromNode: that, after steering, following, falling and looking.
    Affine local(Slot slot, const Moment& moment) const;
    /// The parent, except that a node which follows or falls has its place in the world, whatever its parent's matrix.
    Slot base(Slot slot) const { return links_[slot].isDetached ? worldSlot : parents_[slot]; }
    /// It has an animator that is on and is no wave.
    bool hasBehaviours(Slot slot) const { return links_[slot].hasBehaviours; }
    /// For a follower, rigid(its parent's world matrix): the frame in which its own values place its goal.
    std::optional<Affine> goalFrame(Slot slot, const Moment& moment) const;

    /// Some node's place depends on the frames before.
    bool isStepped() const;
    /// Null unless some node has behaviours.
    Simulation* simulation() const { return simulation_.get(); }
    const Keyboard& keyboard() const { return keyboard_; }
    const std::vector<Joint>& joints() const { return joints_; }
    /// The nodes that have a formula, and those that look at another.
    const std::vector<NodeId>& formulaOwners() const { return formulaOwners_; }
    const std::vector<NodeId>& lookers() const { return lookers_; }

    /// The node's own values, with keyframes standing in for those that have them.
    Placement placementAt(const Node& node, const Moment& moment) const;
    bool hasKeyframes() const { return !keyed_.empty(); }
    bool isKeyed(Slot slot) const { return links_[slot].keyed >= 0; }

    /// The products P1 ... Pm and O1 ... On. Both only move and turn.
    struct WaveFactors {
        Affine parent;
        Affine own;
    };
    WaveFactors waveFactors(Slot slot, const Moment& moment) const;

    bool hasFailingFormula(Slot slot, const Moment& moment) const;

    struct PlacedWave {
        const Wave& wave;
        double seconds;
        double value;
        /// The product of the factors to its left.
        Affine parentFromWave;
    };
    /// The node's waves that are on, in the order of the product.
    std::vector<PlacedWave> wavesOf(Slot slot, const Moment& moment) const;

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
        bool hasBehaviours = false;
        bool isDetached = false;
        bool follows = false;
        bool isSolid = false;
        /// Its place among the keyed nodes, or -1.
        int keyed = -1;
    };
    const Link& link(Slot slot) const { return links_[slot]; }
    int waveCount() const { return static_cast<int>(waves_.size()); }
    const Wave& wave(int index) const { return waves_[index]; }
    double valueOf(const Wave& wave, const Moment& moment) const {
        return wave.valueAt(secondsOf(wave, moment), moment.tick);
    }

    /// Made when it is first asked for.
    Propagator& propagator() const;

private:
    struct KeyedNode {
        /// In the order of Keyed.
        std::array<std::optional<KeyframeCurve>, 3> tracks;
        Vec3 shear;
    };
    struct Own {
        Affine attach;
        Mat3 stretch;
    };
    /// T * R and H * S at this moment.
    Own ownAt(const Link& link, const Moment& moment) const;

    Link compile(const Node& node, int firstWave, std::vector<Wave>& waves);
    /// It uses the place that the link has among the keyed nodes, if any.
    void compileKeys(const Node& node, Link& link);
    void setJoints(const Scene& scene);
    double secondsOf(const Wave& wave, const Moment& moment) const;
    Affine factorOf(int wave, const Moment& moment) const;

    std::vector<NodeId> ids_;
    IdIndex slots_;
    std::vector<Slot> parents_;
    std::vector<Slot> subtreeEnds_;
    std::vector<Link> links_;
    std::vector<Wave> waves_;
    double fps_;
    QString clip_;
    std::vector<KeyedNode> keyed_;
    Wave::Formulas formulas_;
    Keyboard keyboard_;
    std::vector<NodeId> jointOwners_;
    std::vector<NodeId> formulaOwners_;
    std::vector<NodeId> lookers_;
    std::vector<Joint> joints_;
    std::unique_ptr<Simulation> simulation_;
    mutable std::unique_ptr<Propagator> propagator_;
};

/// By slot, true for these nodes and their descendants.
std::vector<bool> subtreeMask(const Rig& rig, const std::vector<NodeId>& roots);

} // namespace orrery
