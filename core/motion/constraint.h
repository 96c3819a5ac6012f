#pragma once

#include "core/motion/constraint_description.h"
#include "core/physics/sweep.h"
#include "core/scene/scene.h"

#include <new>

namespace orrery {

/// A node's origin is worked out before its axes, so two nodes can look at each other.
enum class Aspect {
    /// The frame that it is placed in.
    Frame,
    Origin,
    Axes,
    /// The values of its joints or, for one that reaches, of the joints above it.
    Joints,
};

/// A node as its constraints find it and leave it.
struct NodeState {
    /// Its parent's world matrix or, after a switch, that of its carrier times `carrierFromParent`.
    Affine worldFromParent;
    /// The frame in which the node's other factors place it: the same, unless the node drops its parent's scale.
    Affine worldFromFrame;
    /// frameFromNode, or worldFromNode once it is detached.
    Affine local;
    /// Set once it is detached: where it would have been in the world.
    std::optional<Vec3> goal = std::nullopt;
    /// Set after a switch: where the frame that it was placed in stood then, in its new carrier's.
    std::optional<Affine> carrierFromParent = std::nullopt;
    bool dropsScale = false;
    /// A label with %1 for the node and %2 for the animation frame.
    const char* warning = nullptr;

    bool isDetached() const { return goal.has_value(); }
    Affine world() const { return isDetached() ? local : worldFromFrame * local; }
    /// Puts its origin at this point of the world, whatever its parent's matrix is.
    void detachTo(const Vec3& position) {
        local = world();
        goal = std::exchange(local.origin, position);
    }
};

/// All that a constraint can see and change at one moment.
class ConstraintContext {
public:
    enum class Mode {
        /// Frame 0 of a stepped scene: the state has no value yet.
        Start,
        /// On from the frame before.
        Step,
        /// The state stays as it is.
        Hold,
    };

    Mode mode;
    /// The frame that is stepped to.
    std::int64_t tick;
    double seconds;
    NodeState& node;
    /// What it did, as a matrix that acts from the left. One that never sets it has the identity.
    Affine& effect;

    /// What it hands on from one step to the next.
    template <class State>
    State& state() const {
        static_assert(std::is_trivially_copyable_v<State> && alignof(State) <= alignof(double));
        return *(mode == Mode::Start ? new (stateBytes()) State() : std::launder(static_cast<State*>(stateBytes())));
    }

    /// The world matrix of one of its reads.
    virtual const Affine& worldOf(int read) const = 0;
    /// The value of one of its reads that is a joint.
    virtual double jointOf(int read) const = 0;
    virtual bool isDown(int keyCode) const = 0;

    /// For a ball, in a step: the solids that it can meet.
    virtual Sweep sweep(double radius) const = 0;
    /// Those that come before it in the tree, and then itself.
    virtual std::span<Ball> balls() const = 0;
    /// How far a point goes in this step with the nearest node that carries both the ball and this solid.
    virtual Vec3 sharedShift(int solid, const Vec3& point) const = 0;

protected:
    ConstraintContext(Mode mode, std::int64_t tick, double seconds, NodeState& node, Affine& effect)
        : mode(mode), tick(tick), seconds(seconds), node(node), effect(effect) {}
    ~ConstraintContext() = default;

    virtual void* stateBytes() const = 0;
};

/// An animator that needs other nodes, or the frames before. It never changes, and so can be shared between threads.
class Constraint {
public:
    struct Read {
        NodeId node;
        Aspect aspect;
        /// For the aspect Joints, the name of the one that is meant.
        QString joint = {};
    };
    /// From this time on, that node carries this one in place of its parent, from wherever this one is then. The offset
    /// between the two is the constraint's effect.
    struct FrameSwitch {
        double seconds;
        NodeId node;
    };

    explicit Constraint(Aspect writes) : writes(writes) {}
    virtual ~Constraint() = default;

    /// It acts in one of three ways: by measuring what feeds its animator's factors, by setting joints, or on the node
    /// as the factors leave it. Only in the last way is it a factor itself.
    bool hasFactor() const { return measures == 0 && writes != Aspect::Joints; }
    virtual void measure(const ConstraintContext&, std::span<double> /*numbers*/) const {}

    /// Each of a node's constraints may set its frame. After that, each is applied.
    virtual void setFrame(const ConstraintContext&) const {}
    virtual void apply(const ConstraintContext&) const {}

    /// Its factor in the node's product, from the node's final state. Nothing if that needs an inverse that is lacking.
    virtual std::optional<Affine> factor(const NodeState&, const Affine& effect) const { return effect; }

    enum class Skip { Loop, NoInverse };
    /// The rest of a sentence about its node. `index` is that of the switch, if it is one that is skipped.
    virtual QString whySkipped(const Scene&, Skip, int /*index*/) const { return {}; }

    Aspect writes;
    ConstraintDescription description;
    /// How many numbers it measures.
    int measures = 0;
    /// It must know the frame that its node is placed in.
    bool needsFrame = true;
    /// It is left out while one of these is not in the scene.
    std::vector<Read> reads;
    /// In rising order of time.
    std::vector<FrameSwitch> switches;
    /// They are a recorded edge's: each takes the parent's place with no offset, and at its very time.
    bool areSwitchesRecorded = false;
    /// With a state, it makes the scene a stepped one.
    std::size_t stateSize = 0;
    /// Above zero, the node is a ball among the solids.
    double ballRadius = 0;
    /// Its place in its node's list of animators, or -1 for that of a recorded edge.
    int animator = 0;
};

using Constraints = std::vector<std::shared_ptr<const Constraint>>;

} // namespace orrery
