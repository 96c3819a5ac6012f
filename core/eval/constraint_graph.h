#pragma once

#include "core/eval/joint_chain.h"

#include <unordered_map>

namespace orrery {

/// The nodes of a rig that have constraints, with the few others that they depend on, and who reads whom. Its lists
/// refer to each other by index.
struct ConstraintGraph {
    ConstraintGraph(const Scene& scene, const Rig& rig, MeshLibrary& library);

    bool contains(Slot slot) const { return actorOf[slot] > 0; }
    /// The switches divide time into spans. Each span but the first begins just after its switches.
    int spanAt(const Moment& moment) const;
    /// The constraint of one of the animators of a node of the graph. It must have one.
    int constraintOf(Slot slot, int animator) const;
    /// Its constraint, or -1.
    int reachThatSets(const Joint& joint) const;

    /// What one aspect of an actor needs of another, because of a constraint.
    struct Need {
        Aspect of;
        int actor;
        Aspect aspect;
        int constraint;
        /// It lapses with this one too.
        int through = constraint;
    };
    /// A node of the graph.
    struct Actor {
        Slot slot = worldSlot;
        int parent = 0;
        int firstConstraint = 0;
        int endConstraint = 0;
        int firstSolid = 0;
        int endSolid = 0;
        /// Some of its factors read the scene, and only turn or scale it. Its origin does not wait for those.
        bool hasLateFactors = false;
        int reach = -1;
        std::vector<int> switches = {};
        std::vector<Need> needs = {};
    };
    struct ConstraintEntry {
        std::shared_ptr<const Constraint> constraint;
        int actor;
        /// An actor for each of its reads.
        std::vector<int> reads = {};
        /// For each of its reads that is a joint, its index among the rig's.
        std::vector<int> joints = {};
        bool lacksARead = false;
        /// The aspect of its node that it is worked out with.
        Aspect phase = Aspect::Origin;
        /// Where its numbers are, among all that are measured.
        int firstMeasure = 0;
        /// Where its state is, in bytes.
        std::size_t state = 0;
        int ball = -1;
    };
    struct Reach {
        int constraint;
        JointChain chain;
    };
    /// The reach that sets a joint.
    struct Driver {
        int reach;
        int variable;
    };
    struct Switch {
        Moment moment;
        int actor;
        int constraint;
        /// Among those of its constraint.
        int index;
        int carrier;
        /// The actor's switch before this one, or -1.
        int previous = -1;
    };
    struct Span {
        Moment start;
        int firstSwitch;
        int endSwitch;
    };
    /// A loop of dependencies, and the constraint or switch that is skipped to break it.
    struct Loop {
        int span;
        int constraint;
        /// Of the switch among those of its constraint, or -1.
        int switchIndex;
        /// Each needs the next, and the last is the first again.
        std::vector<int> actors;

        bool operator==(const Loop&) const = default;
    };

    /// In tree order, so the first is the world.
    std::vector<Actor> actors{Actor()};
    /// By slot. It is 0 for the other nodes.
    std::vector<int> actorOf;
    /// The actors that a step works out, in the order in which it asks for them.
    std::vector<int> roots;
    std::vector<ConstraintEntry> constraints;
    int measures = 0;
    /// In tree order.
    std::vector<Reach> reaches;
    /// By a joint's index among the rig's.
    std::unordered_map<int, Driver> drivers;
    /// In order of time.
    std::vector<Switch> switches;
    std::vector<Span> spans{Span{{-INFINITY, -INFINITY}, 0, 0}};
    /// Those that there are if every carrier has an inverse when it takes over.
    std::vector<Loop> loops;
    /// The constraints that are balls.
    std::vector<int> balls;
    std::vector<Solid> solids;
    std::vector<Affine> nodeFromSolid;
    std::size_t stateSize = 0;
    Vec3 up;

private:
    void addActors(const Rig& rig, std::vector<Slot> pending);
    void addConstraint(const Scene& scene, const Rig& rig, const std::shared_ptr<const Constraint>& constraint,
                       int actor);
    void addReach(const Rig& rig, int constraint);
    void addNeeds(const Rig& rig, int index);
    void addNeedsOfReach(const Rig& rig, const Reach& reach);
    /// What one of a node's factors needs before it has a value.
    std::vector<Need> needsOfFactor(const Rig& rig, Slot slot, const Factor& factor) const;
    std::vector<Need> needsOfReads(const Rig& rig, int constraint) const;
    void divideTime();
    void addSolids(const Node& node, Actor& actor, MeshLibrary& library);
};

} // namespace orrery
