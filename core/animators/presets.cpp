#include "core/animators/presets.h"

#include "core/animators/kinds.h"
#include "core/text/text.h"

namespace orrery {
namespace {

Record& drive(Record& animator, Drive what, const Vec3& axis, Space space = Space::Own) {
    return animator.set(waves::drive, what).set(waves::axis, axis).set(waves::space, space);
}

void spin(Record& animator, const Node&, const Convention& convention) {
    drive(animator, Drive::Rotate, convention.up()).set(linear::rate, 60);
}

void orbit(Record& animator, const Node& node, const Convention& convention) {
    // A node that sits on its parent's axis would only seem to spin.
    const bool onAxis = glm::cross(node.values[nodes::position], convention.up()) == Vec3(0);
    drive(animator, Drive::Rotate, convention.up(), Space::Parent)
        .set(waves::center, Vec3(onAxis ? -2 : 0, 0, 0))
        .set(linear::rate, 60);
}

void bob(Record& animator, const Node&, const Convention& convention) {
    drive(animator, Drive::Move, convention.up(), Space::Parent);
}

void swing(Record& animator, const Node&, const Convention&) {
    drive(animator, Drive::Rotate, unitAxis(0)).set(periodic::amplitude, 30);
}

void shuttle(Record& animator, const Node&, const Convention&) {
    drive(animator, Drive::Move, unitAxis(0)).set(periodic::amplitude, 2).set(periodic::period, 3);
}

void pulse(Record& animator, const Node&, const Convention&) {
    drive(animator, Drive::Scale, Vec3(1)).set(periodic::amplitude, 0.5).set(waves::offset, 1);
}

void hop(Record& animator, const Node&, const Convention& convention) {
    drive(animator, Drive::Move, convention.up(), Space::Parent).set(bounce::speed, 7.5);
}

bool circlesAnotherAxis(const Record& animator) {
    return animator[waves::space] == Space::Parent || !animator.isInitial(waves::center);
}

} // namespace

const std::vector<AnimatorPreset>& wavePresets() {
    static const std::vector<AnimatorPreset> presets{
        {"spin", QT_TRANSLATE_NOOP("Label", "Spin"), QT_TRANSLATE_NOOP("Label", "Turn steadily about its own axis"),
         spin, true, &linear::kind},
        {"orbit", QT_TRANSLATE_NOOP("Label", "Orbit"), QT_TRANSLATE_NOOP("Label", "Circle the parent's axis"), orbit,
         true, &linear::kind},
        {"bob", QT_TRANSLATE_NOOP("Label", "Bob"), QT_TRANSLATE_NOOP("Label", "Rise and fall smoothly"), bob, true,
         &periodic::sine},
        {"swing", QT_TRANSLATE_NOOP("Label", "Swing"), QT_TRANSLATE_NOOP("Label", "Rock like a pendulum"), swing, true,
         &periodic::sine},
        {"shuttle", QT_TRANSLATE_NOOP("Label", "Shuttle"),
         QT_TRANSLATE_NOOP("Label", "Slide to and fro at a steady speed"), shuttle, true, &periodic::triangle},
        {"pulse", QT_TRANSLATE_NOOP("Label", "Pulse"), QT_TRANSLATE_NOOP("Label", "Swell and shrink"), pulse, true,
         &periodic::sine},
        {"bounce", QT_TRANSLATE_NOOP("Label", "Bounce"), QT_TRANSLATE_NOOP("Label", "Bounce like a ball"), hop, true,
         &bounce::kind},
    };
    return presets;
}

const std::vector<AnimatorPreset>& otherPresets() {
    static const std::vector<AnimatorPreset> presets = [] {
        std::vector<AnimatorPreset> found;
        for (const AnimatorKind* kind : animatorKinds()) {
            if (kind->preset) {
                found.emplace_back(*kind->preset).kind = kind;
            }
        }
        return found;
    }();
    return presets;
}

QString animatorName(const Record& animator) {
    const AnimatorKind& kind = kindOfAnimator(animator);
    if (kind.preset || !kind.has(waves::drive)) {
        return translatedLabel(kind.preset ? kind.preset->label : kind.label);
    }
    const AnimatorPreset* closest = nullptr;
    for (const AnimatorPreset& preset : wavePresets()) {
        const Record sample = preset.make({}, {});
        if (preset.kind == &kind && sample[waves::drive] == animator[waves::drive] &&
            (!closest || circlesAnotherAxis(sample) == circlesAnotherAxis(animator))) {
            closest = &preset;
        }
    }
    const std::array drives{Text::tr("%1: move"), Text::tr("%1: rotate"), Text::tr("%1: scale")};
    return closest ? translatedLabel(closest->label)
                   : drives.at(static_cast<int>(animator[waves::drive])).arg(translatedLabel(kind.label));
}

} // namespace orrery
