#pragma once

#include "core/animators/animator.h"
#include "core/animators/recorded_nodes.h"

namespace orrery {

/// A key of the keyboard that a scene listens to.
struct KeyboardUse {
    KeyboardControl control;
    /// The first of the nodes that use it so.
    NodeId node;
    /// A label that says what the key does, where it runs no wave's clock.
    const char* caption = nullptr;
};

/// Collects one node's list of factors from its own values and its animators.
class MotionBuilder {
public:
    explicit MotionBuilder(const Scene& scene, const RecordedNodes* recorded = nullptr);

    /// Fills the three lists anew.
    void build(const Node& node);

    Factors factors;
    /// In the order in which they act.
    Constraints constraints;
    std::vector<KeyboardUse> keyboardUses;

    // The rest is for the animators.

    const Node& node() const { return *node_; }
    /// It goes to the right of those with its role.
    void add(Factor factor);
    /// It takes the place of those with its role.
    void standIn(Factor factor);
    void add(std::shared_ptr<Constraint> constraint);
    void listenTo(const KeyboardControl& control, const char* caption = nullptr);

    const double fps;
    const Convention convention;
    const QString clip;

private:
    void playEdge(const std::shared_ptr<const EdgeTrack>& track);
    void addConstraintFactors();

    const RecordedNodes* recorded_;

    const Node* node_ = nullptr;
    int animator_ = 0;
};

} // namespace orrery
