#pragma once

#include "core/animators/animator.h"

#include <array>

namespace orrery {

enum class KeyframeTarget { Position, Rotation, Scale };
inline constexpr std::array<KeyframeTarget, 3> allKeyframeTargets{KeyframeTarget::Position, KeyframeTarget::Rotation,
                                                                  KeyframeTarget::Scale};

/// Keys that stand in for one of a node's own values.
namespace keyframes {
extern const Typed<KeyframeTarget> property;
extern const Typed<Interpolation> interpolation;
extern const Typed<QString> clip;
extern const Typed<Numbers> times;
/// One for each time, or three: the tangent before, the value and the tangent after.
extern const Typed<Numbers> values;
extern const AnimatorKind kind;

inline int widthOf(KeyframeTarget keyed) {
    return keyed == KeyframeTarget::Rotation ? 4 : 3;
}
const Typed<Vec3>& standsFor(KeyframeTarget keyed);
/// Each key has three values.
bool hasTangents(const Record& animator);
Record make(KeyframeTarget keyed, Interpolation between, const QString& clipName, std::vector<double> seconds,
            std::vector<double> numbers);
/// What is wrong with the lists, as the rest of a sentence.
Outcome check(const Record& animator);
/// The index of the node's animator that gives this value in this clip.
std::optional<int> playing(const Node& node, KeyframeTarget keyed, const QString& clipName);
/// The length of a timeline that ends at the last key of this clip.
double lengthFor(const Scene& scene, const QString& clipName);
/// A timeline that fits the present clip comes to fit the next. One that was set by hand only grows.
double lengthOnSwitchTo(const Scene& scene, const QString& clipName);
} // namespace keyframes

} // namespace orrery
