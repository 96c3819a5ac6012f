#pragma once

#include "core/animators/fall.h"
#include "core/animators/look_at.h"
#include "core/animators/steer.h"
#include "core/eval/checkpoints.h"
#include "core/eval/rig.h"
#include "core/eval/schedule.h"

#include <unordered_set>

namespace orrery {

/// The nodes of a rig that steer, follow, fall or look, with the few others that they depend on. It keeps the last
/// frame that it stepped to, and checkpoints, but its answers never depend on the order in which they are asked for.
class Simulation {
public:
    /// `involved` has the nodes with such animators, and the solids, in tree order.
    Simulation(const Scene& scene, const Rig& rig, const std::vector<NodeId>& involved, Keyboard& keyboard,
               MeshLibrary& library);

    bool isStepped() const { return moverCount_ > 0; }
    /// How many nodes one step works out.
    std::size_t size() const { return actors_.size(); }
    bool dependsOn(Slot slot) const { return actorOf_[slot] > 0; }
    bool isCircular(NodeId id) const { return circular_.contains(id); }

    /// What a node's behaviours did, for explaining it.
    struct Effects {
        /// In the parent's frame.
        Affine steering;
        /// Where it would be in the world without following or falling.
        Vec3 goal{0.0};
        /// About its origin, in its base's frame.
        Mat3 look{1.0};
    };
    struct Matrices {
        std::vector<Affine> locals;
        std::vector<Affine> worlds;
        std::vector<Effects> effects;
        /// The followers whose parent's x or y axis has collapsed.
        std::vector<Slot> collapsed;
    };
    /// It is good until the next call.
    const Matrices& at(const Moment& moment);
    /// Where a slot's matrices are in those lists.
    int indexOf(Slot slot) const { return actorOf_[slot]; }

    struct Failure {
        std::int64_t tick;
        Slot slot;
    };
    /// The first step so far in which a formula had no value. Every later frame bears its mark.
    const std::optional<Failure>& firstFailure() const { return firstFailure_; }

    /// The nearest frame, up to this one, that takes no stepping to get to.
    std::int64_t knownUpTo(std::int64_t tick) const;
    /// For when the input has changed from this frame on.
    void forgetFrom(std::int64_t tick);

private:
    struct Actor {
        Slot slot = worldSlot;
        int parent = 0;
        std::optional<Steer> steer = std::nullopt;
        std::optional<double> followShare = std::nullopt;
        /// Zero if it does not fall.
        double radius = 0;
        double gravity = 0;
        std::optional<LookAt> lookAt = std::nullopt;
        int target = 0;
        bool hasFormula = false;
        int mover = -1;
        /// Its shapes' run in the list of solids.
        int firstSolid = 0;
        int endSolid = 0;

        bool isDetached() const { return followShare || radius > 0; }
    };
    /// All that a step hands on to the next.
    struct Mover {
        Steer::State steering;
        BallMotion ball;
        Vec3 goal{0.0};
    };
    enum class Mode { Start, Step, Hold };

    void addActor(const Scene& scene, NodeId id, bool hasBalls, MeshLibrary& library);
    void stepTo(std::int64_t tick);
    void run(Mode mode, const Moment& moment, Matrices& matrices);
    void place(Mode mode, const Moment& moment, int index, Matrices& matrices);
    void turn(Mode mode, int index, Matrices& matrices);
    void drive(const Actor& actor, const Affine& local, const Affine& worldFromParent);
    void advance(const Actor& actor, const Affine& goal);
    /// 1 if the key is down in the present step, and else 0.
    int isDown(Qt::Key key) const;

    const Rig& rig_;
    double fps_;
    Vec3 up_;
    /// The first is the world.
    std::vector<Actor> actors_{Actor()};
    std::vector<int> actorOf_;
    std::vector<std::pair<int, Schedule::Job>> tasks_;
    std::unordered_set<NodeId> circular_;
    int moverCount_ = 0;
    std::map<Qt::Key, int> steeringTracks_;
    std::vector<Solid> solids_;
    std::vector<Affine> nodeFromSolid_;
    /// The actors that fall, in tree order, and where each is in the present step.
    std::vector<int> fallers_;
    std::vector<Ball> balls_;

    /// -1 before the start.
    std::int64_t tick_ = -1;
    std::vector<Mover> movers_;
    Matrices now_;
    std::vector<Affine> worldsBefore_;
    Checkpoints<Mover> checkpoints_;
    std::optional<Failure> firstFailure_;
    std::optional<double> shownTick_;
    Matrices shown_;
};

} // namespace orrery
