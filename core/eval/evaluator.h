#pragma once

#include "core/eval/ancestor_view.h"
#include "core/eval/joint_chain.h"
#include "core/eval/keyboard.h"
#include "core/eval/pose.h"
#include "core/eval/skinning.h"

#include <QHash>

class QDeadlineTimer;

namespace orrery {

class Formula;
class Propagator;
class Simulation;

/// Answers questions about a rig at any moment. It owns all that changes on the way: kept poses, formula parsers,
/// stepping and skinned vertices. No answer depends on what was asked before, and none changes once it is given. One
/// thread at a time may use it; another thread makes its own for the same rig.
class Evaluator {
public:
    explicit Evaluator(Rig rig, std::span<const Record> input = {});
    explicit Evaluator(const Scene& scene) : Evaluator(Rig(scene), scene.input) {}
    ~Evaluator();
    Q_DISABLE_COPY_MOVE(Evaluator)

    const Rig& rig() const { return rig_; }
    /// It keeps what it has worked out for the parts that the two rigs share.
    void setRig(Rig rig);
    const Keyboard& keyboard() const { return keyboard_; }
    /// Takes the place of the key presses that it has had so far.
    void setInput(std::span<const Record> input);

    /// Node `of` in the frame of node `in`: inverse(world in) * world of. It evaluates only what the two depend on.
    InFrame<Affine> transform(NodeId of, NodeId in, const Moment& moment) const;
    /// Every node in the frame of `in`, with the same numbers as `transform`, in one pass. A matrix that overflows is
    /// left as it is, so that the rest can still be drawn: test it with isFinite.
    InFrame<Pose> poseIn(NodeId in, const Moment& moment, const PoseOptions& options = {}) const;
    /// Fails if the two are in separate trees of a recording. `transform` does then, but `poseIn` draws them all.
    InFrame<void> checkConnected(Slot node, Slot frame, const Moment& moment) const;
    /// The table must be of the same scene as the rig.
    BentShapes bentShapes(const ShapeTable& table, const Moment& moment) const;

    LocalMatrix local(Slot slot, const Moment& moment) const;
    /// Only a node whose base is not its parent can lack this.
    InFrame<Affine> parentFromNode(Slot slot, const Moment& moment) const;
    /// The product of the node's factors without those of constraints.
    Affine unconstrained(Slot slot, const Moment& moment) const;

    struct FactorAt {
        const Factor& factor;
        glm::dvec4 value;
        Affine matrix;
        /// The product of those to its left.
        Affine frameFromFactor;
    };
    /// Those that `unconstrained` multiplies.
    std::vector<FactorAt> factorsAt(Slot slot, const Moment& moment) const;
    /// What a channel that is no constraint's gives.
    glm::dvec4 valueOf(Slot slot, const Factor& factor, const Moment& moment) const;
    /// The same for a formula or a measured channel, from what has been measured for it.
    glm::dvec4 valueFrom(const Factor& factor, const Moment& moment, std::span<const double> measures) const;
    /// Its final value, in degrees or units.
    double jointValue(const Joint& joint, const Moment& moment) const;
    /// The same if no reach acted.
    double ownJointValue(const Joint& joint, const Moment& moment) const;
    /// The node whose reach has a say in the joint's value then.
    std::optional<Slot> reachingNode(const Joint& joint, const Moment& moment) const;
    /// Those that act, in tree order.
    std::vector<ReachState> reachesAt(const Moment& moment) const;
    /// Nothing for the factor of a constraint that leads past a parent with no inverse.
    std::optional<Affine> matrixOf(Slot slot, const Factor& factor, const Moment& moment) const;
    /// The time on the factor's own clock.
    double secondsOf(const Factor& factor, const Moment& moment) const;
    bool hasFailingFormula(Slot slot, const Moment& moment) const;
    /// The node's own values, with keyframes standing in for those that have them.
    Placement placementAt(const Node& node, const Moment& moment) const;

    /// Nothing for a node with no constraints.
    std::optional<NodeState> stateOf(Slot slot, const Moment& moment) const;
    /// The world matrix of the frame in which the node's own values place it, unless that is its parent's.
    std::optional<Affine> placementFrame(Slot slot, const Moment& moment) const;
    /// Its parent, or the node that it rides with instead.
    Slot carrier(Slot slot, const Moment& moment) const;
    /// True for the other node itself, and for any that it carries, however indirectly.
    bool isCarriedBy(Slot slot, Slot other, const Moment& moment) const;
    /// This moment or, if the node has left its parent before, the moment at which it did.
    Moment lastMomentOnParent(Slot slot, const Moment& moment) const;

    /// False past the last frame that a stepped scene can be run to.
    bool hasDataAt(double tick) const;
    /// How many frames can be stepped with the work of so many steps of one node. It is infinite if none need be.
    double ticksWithin(double nodeSteps) const;
    /// About how long the constraints of one pose take, in steps of one node.
    double constraintCost() const;
    /// Steps toward this frame until the time is up, and returns the frame that it has come to.
    std::int64_t stepToward(std::int64_t tick, const QDeadlineTimer& deadline) const;
    /// Takes over what the other has stepped, which must have the same constraints and input. With none, it starts
    /// again.
    void takeSteps(Evaluator* other);
    /// Null unless some node has a constraint.
    Simulation* simulation() const;
    /// How long the last pose took that was not already known.
    double lastPoseSeconds() const;

private:
    /// The node's slot, if anything can be said of it at this moment.
    InFrame<Slot> find(NodeId id, const Moment& moment) const;
    LocalMatrices localsAt(const Moment& moment) const;

    Rig rig_;
    Keyboard keyboard_;
    mutable QHash<QString, std::shared_ptr<const Formula>> formulas_;
    // These two are made when they are first needed.
    mutable std::unique_ptr<Simulation> simulation_;
    mutable std::unique_ptr<Propagator> propagator_;
    mutable Skinning skinning_;
};

} // namespace orrery
