#pragma once

#include "core/animators/animator.h"

#include <array>

namespace orrery {

/// Rotation is by quaternions, and Angles by the three angles as they are typed.
enum class KeyframeTarget { Position, Rotation, Scale, Angles };

/// Keys that stand in for one of a node's own values.
namespace keyframes {
extern const Typed<KeyframeTarget> property;
extern const Typed<QString> clip;
extern const KeyProperties keys;
inline const Typed<Numbers>& times = keys.times;
inline const Typed<Numbers>& values = keys.values;
inline const Property& interpolation = keys.interpolation;
extern const AnimatorKind kind;

inline int widthOf(KeyframeTarget keyed) {
    return keyed == KeyframeTarget::Rotation ? 4 : 3;
}
const Typed<Vec3>& standsFor(KeyframeTarget keyed);
Record make(KeyframeTarget keyed, Interpolation between, const QString& clipName, std::vector<double> seconds,
            std::vector<double> numbers);
/// The length of a timeline that ends at the last key of this clip.
double lengthFor(const Scene& scene, const QString& clipName);
/// A timeline that fits the present clip comes to fit the next, and this is 0. One that was set by hand only grows.
double leastLengthOnSwitch(const Scene& scene);
double lengthOnSwitchTo(const Scene& scene, const QString& clipName);
} // namespace keyframes

} // namespace orrery
