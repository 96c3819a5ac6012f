#pragma once

#include "core/animators/motion_builder.h"

namespace orrery {

/// What a wave's value does to its node.
enum class Drive { Move, Rotate, Scale };
enum class Space { Own, Parent };

/// The properties that kinds of wave share.
namespace waves {
extern const Typed<Drive> drive;
extern const Typed<Vec3> axis;
extern const Typed<Vec3> center;
extern const Typed<Space> space;
extern const Typed<double> offset;
extern const Typed<int> keyCode;
extern const Typed<KeyboardMode> keyboardMode;
extern const Typed<bool> startsOn;
} // namespace waves

/// An animator whose one number moves, turns or scales its node. `properties` come after those that say which.
AnimatorKind drivingKind(const char* key, const char* label, const std::vector<const Property*>& properties,
                         AnimatorTraits traits);
/// The factor of such an animator.
Factor drivenFactor(const Record& animator, const Property& amount, Channel channel);
KeyboardControl clockOf(const Record& animator);

struct WaveTraits {
    std::vector<const Typed<double>*> parameters;
    /// The value at a time on the animator's own clock, before the offset is added.
    WaveCurve curve;
    /// How many seconds of the curve show its character.
    double (*span)(const WaveNumbers& numbers);
    decltype(AnimatorTraits::summary) summary;
};

/// A curve over time, which drives its node.
struct WaveKind : AnimatorKind {
    WaveKind(const char* key, const char* label, WaveTraits traits);

    WaveTraits wave;
};

/// A wave's value as a formula, with each of its numbers as `textOf` gives it.
Expression waveExpression(const Record& animator, const std::function<QString(const Typed<double>&)>& textOf);

/// For summaries: "y", "-z", "the parent's y" or "(1, 1, 0)".
QString axisInWords(const Record& animator);

/// How an amount of what the animator drives is shown and typed.
Notation notationOf(const Record& animator, AngleUnit angles);
/// For summaries: such an amount, with its unit if it turns.
QString amountInWords(const Record& animator, double amount, const SummaryContext& context);

} // namespace orrery
