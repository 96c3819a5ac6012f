#pragma once

#include "core/eval/evaluator.h"

#include <map>
#include <set>

namespace orrery {

/// What a bake replaces in one node, and what the node does at each frame.
struct NodeSamples {
    /// The animators that its own values must stand in for. With none, it has no placements.
    std::set<int> placers;
    /// The animators that only set joints.
    std::set<int> solvers;
    /// By index among the rig's.
    std::map<int, std::vector<glm::dvec4>> joints;
    /// The values that put it where it is, with its joints still acting.
    std::vector<Placement> placements;
    /// These differ at some frame from what is left without the placers.
    bool hasOtherPosition = false;
    bool hasOtherRotation = false;
    bool hasOtherScale = false;
    /// Keys cannot stand in for the placers, for this reason.
    QString obstacle;

    /// Switches off the animators that are replaced.
    void switchOff(Node& node) const;
};

using SceneSamples = std::map<Slot, NodeSamples>;

/// With no samples yet. `chosen` is by slot. A solver is taken whole, with all its joints and any other that shares
/// one.
SceneSamples motionToBake(const Rig& rig, const std::vector<bool>& chosen);

/// Takes a sample at each of the times. False if that is cancelled. Shear may drift by `mostShear`.
bool takeSamples(SceneSamples& samples, const Scene& scene, MeshLibrary& library, const Evaluator& evaluator,
                 std::span<const double> times, double mostShear, const Progress& progress);

} // namespace orrery
