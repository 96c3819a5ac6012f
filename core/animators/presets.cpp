#include "core/animators/presets.h"

#include "core/animators/fall.h"
#include "core/animators/follow.h"
#include "core/animators/joint.h"
#include "core/animators/kinds.h"
#include "core/animators/look_at.h"
#include "core/animators/steer.h"
#include "core/math/roundoff.h"
#include "core/meshes/mesh_library.h"

namespace orrery {
namespace {

Record wave(const WaveKind& kind, Channel channel, const Vec3& axis, Space space = Space::Own) {
    return Record(kind).set(waves::channel, channel).set(waves::axis, axis).set(waves::space, space);
}

Record spin(const Node&, const Convention& convention) {
    return wave(linear::kind, Channel::Rotate, convention.up()).set(linear::rate, 60);
}

Record orbit(const Node& node, const Convention& convention) {
    // A node that sits on its parent's axis would only seem to spin.
    const bool onAxis = glm::cross(node.values[nodes::position], convention.up()) == Vec3(0);
    return wave(linear::kind, Channel::Rotate, convention.up(), Space::Parent)
        .set(waves::center, Vec3(onAxis ? -2 : 0, 0, 0))
        .set(linear::rate, 60);
}

Record bob(const Node&, const Convention& convention) {
    return wave(periodic::sine, Channel::Move, convention.up(), Space::Parent);
}

Record swing(const Node&, const Convention&) {
    return wave(periodic::sine, Channel::Rotate, unitAxis(0)).set(periodic::amplitude, 30);
}

Record shuttle(const Node&, const Convention&) {
    return wave(periodic::triangle, Channel::Move, unitAxis(0)).set(periodic::amplitude, 2).set(periodic::period, 3);
}

Record pulse(const Node&, const Convention&) {
    return wave(periodic::sine, Channel::Scale, Vec3(1)).set(periodic::amplitude, 0.5).set(waves::offset, 1);
}

Record hop(const Node&, const Convention& convention) {
    return wave(bounce::kind, Channel::Move, convention.up(), Space::Parent).set(bounce::speed, 7.5);
}

Record formula(const Node&, const Convention& convention) {
    return wave(formulas::kind, Channel::Move, convention.up(), Space::Parent)
        .set(formulas::expression, "abs(sin(pi * t))");
}

Record hinge(const Node& node, const Convention& convention) {
    const auto others =
        std::ranges::count(node.animators, &joint::kind, [](const Record& animator) { return &animator.schema(); });
    return wave(joint::kind, Channel::Rotate, convention.up())
        .set(joint::name, node.values[nodes::name] + (others == 0 ? QString() : QString::number(others + 1)))
        .set(joint::minimum, -180)
        .set(joint::maximum, 180);
}

/// The ball is as large as it takes for the node's first shape to rest on the ground.
Record drop(const Node& node, const Convention& convention) {
    Record animator(fall::kind);
    if (!node.shapes.empty()) {
        const Record& shape = node.shapes.front();
        const Box box = Box::around(Vec3(0), MeshLibrary().mesh(shape)->halfSize).mapped(nodeFromMesh(shape));
        const double depth = withoutRoundoff(-box.low[convention.upIndex()]);
        animator.set(fall::radius, depth > 0 ? depth : animator[fall::radius]);
    }
    return animator;
}

} // namespace

const std::vector<AnimatorPreset>& animatorPresets() {
    static const std::vector<AnimatorPreset> presets{
        {"spin", QT_TRANSLATE_NOOP("Label", "Spin"), QT_TRANSLATE_NOOP("Label", "Turn steadily about its own axis"),
         spin},
        {"orbit", QT_TRANSLATE_NOOP("Label", "Orbit"), QT_TRANSLATE_NOOP("Label", "Circle the parent's axis"), orbit},
        {"bob", QT_TRANSLATE_NOOP("Label", "Bob"), QT_TRANSLATE_NOOP("Label", "Rise and fall smoothly"), bob},
        {"swing", QT_TRANSLATE_NOOP("Label", "Swing"), QT_TRANSLATE_NOOP("Label", "Rock like a pendulum"), swing},
        {"shuttle", QT_TRANSLATE_NOOP("Label", "Shuttle"),
         QT_TRANSLATE_NOOP("Label", "Slide to and fro at a steady speed"), shuttle},
        {"pulse", QT_TRANSLATE_NOOP("Label", "Pulse"), QT_TRANSLATE_NOOP("Label", "Swell and shrink"), pulse},
        {"bounce", QT_TRANSLATE_NOOP("Label", "Bounce"), QT_TRANSLATE_NOOP("Label", "Bounce like a ball"), hop},
        {"formula", QT_TRANSLATE_NOOP("Label", "Formula"),
         QT_TRANSLATE_NOOP("Label", "Move, turn or scale by an expression of time"), formula, false},
        {"joint", QT_TRANSLATE_NOOP("Label", "Joint"),
         QT_TRANSLATE_NOOP("Label", "Turn or slide by hand, within limits"), hinge, false},
        {"steer", QT_TRANSLATE_NOOP("Label", "Steer"),
         QT_TRANSLATE_NOOP("Label", "Drive with the arrow keys, and jump with Space"),
         [](const Node&, const Convention&) { return Record(steer::kind); }, false},
        {"follow", QT_TRANSLATE_NOOP("Label", "Follow"),
         QT_TRANSLATE_NOOP("Label", "Trail the parent instead of riding on it"),
         [](const Node&, const Convention&) { return Record(follow::kind); }, false},
        {"fall", QT_TRANSLATE_NOOP("Label", "Fall"),
         QT_TRANSLATE_NOOP("Label", "Drop as a ball until a solid node holds it up"), drop, false},
        {"look", QT_TRANSLATE_NOOP("Label", "Look At"), QT_TRANSLATE_NOOP("Label", "Aim one axis at another node"),
         [](const Node&, const Convention& convention) {
             return Record(lookAt::kind).set(lookAt::axis, convention.forward()).set(lookAt::up, convention.up());
         },
         false},
    };
    return presets;
}

} // namespace orrery
