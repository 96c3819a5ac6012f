#include "core/animators/presets.h"

#include "core/animators/kinds.h"

namespace orrery {
namespace {

Record spin(const Node&, const Convention& convention) {
    return newDriving(linear::kind, Drive::Rotate, convention.up()).set(linear::rate, 60);
}

Record orbit(const Node& node, const Convention& convention) {
    // A node that sits on its parent's axis would only seem to spin.
    const bool onAxis = glm::cross(node.values[nodes::position], convention.up()) == Vec3(0);
    return newDriving(linear::kind, Drive::Rotate, convention.up(), Space::Parent)
        .set(waves::center, Vec3(onAxis ? -2 : 0, 0, 0))
        .set(linear::rate, 60);
}

Record bob(const Node&, const Convention& convention) {
    return newDriving(periodic::sine, Drive::Move, convention.up(), Space::Parent);
}

Record swing(const Node&, const Convention&) {
    return newDriving(periodic::sine, Drive::Rotate, unitAxis(0)).set(periodic::amplitude, 30);
}

Record shuttle(const Node&, const Convention&) {
    return newDriving(periodic::triangle, Drive::Move, unitAxis(0))
        .set(periodic::amplitude, 2)
        .set(periodic::period, 3);
}

Record pulse(const Node&, const Convention&) {
    return newDriving(periodic::sine, Drive::Scale, Vec3(1)).set(periodic::amplitude, 0.5).set(waves::offset, 1);
}

Record hop(const Node&, const Convention& convention) {
    return newDriving(bounce::kind, Drive::Move, convention.up(), Space::Parent).set(bounce::speed, 7.5);
}

} // namespace

const std::vector<AnimatorPreset>& wavePresets() {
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
    };
    return presets;
}

const std::vector<AnimatorPreset>& otherPresets() {
    static const std::vector<AnimatorPreset> presets = [] {
        std::vector<AnimatorPreset> found;
        for (const AnimatorKind* kind : animatorKinds()) {
            if (kind->preset) {
                found.push_back(*kind->preset);
            }
        }
        return found;
    }();
    return presets;
}

} // namespace orrery
