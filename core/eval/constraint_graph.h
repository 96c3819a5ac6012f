#pragma once

#include "core/eval/rig.h"
#include "core/motion/moment.h"

namespace orrery {

/// The nodes of a rig that have constraints, with the few others that they depend on, and who reads whom. Its lists
/// refer to each other by index.
struct ConstraintGraph {
    ConstraintGraph(const Scene& scene, const Rig& rig, MeshLibrary& library);

    bool contains(Slot slot) const { return actorOf[slot] > 0; }
    /// The switches divide time into spans. Each span but the first begins just after its switches.
    int spanAt(const Moment& moment) const;

    /// A node of the graph.
    struct Actor {
        Slot slot = worldSlot;
        int parent = 0;
        int firstConstraint = 0;
        int endConstraint = 0;
        int firstSolid = 0;
        int endSolid = 0;
        bool hasFormula = false;
        std::vector<int> switches = {};
    };
    struct ConstraintEntry {
        std::shared_ptr<const Constraint> constraint;
        int actor;
        /// An actor for each of its reads.
        std::vector<int> reads = {};
        bool lacksARead = false;
        /// Where its state is, in bytes.
        std::size_t state = 0;
        int ball = -1;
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
    void addConstraint(const Rig& rig, const std::shared_ptr<const Constraint>& constraint, int actor);
    void divideTime();
    void addSolids(const Node& node, Actor& actor, MeshLibrary& library);
};

} // namespace orrery
