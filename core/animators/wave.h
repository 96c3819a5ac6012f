#pragma once

#include "core/animators/animator.h"
#include "core/scene/record.h"
#include "core/text/formula.h"
#include "core/text/notation.h"

#include <array>
#include <map>

namespace orrery {

enum class Channel { Move, Rotate, Scale };
enum class Space { Own, Parent };
enum class KeyboardMode { Toggle, Hold };

/// The values of a kind's own parameters, in the order in which it lists them.
using WaveNumbers = std::array<double, 3>;

/// The properties that kinds of wave share.
namespace waves {
extern const Typed<Channel> channel;
extern const Typed<Vec3> axis;
extern const Typed<Vec3> center;
extern const Typed<Space> space;
extern const Typed<double> offset;
extern const Typed<int> keyCode;
extern const Typed<KeyboardMode> keyboardMode;
extern const Typed<bool> startsOn;
} // namespace waves

struct WaveBehaviour {
    std::vector<const Typed<double>*> parameters;
    /// The value at a time on the animator's own clock, before the offset is added.
    double (*value)(const WaveNumbers& numbers, double seconds);
    /// How many seconds of the curve show its character.
    double (*span)(const WaveNumbers& numbers);
    decltype(AnimatorKind::summary) summary;
    /// The kind's properties that come after its parameters.
    std::vector<const Property*> others = {&waves::offset};
};

/// A curve over time, which drives a channel.
struct WaveKind : AnimatorKind {
    WaveKind(const char* key, const char* label, WaveBehaviour behaviour);

    WaveBehaviour behaviour;
};

inline const WaveKind& kindOfWave(const Record& animator) {
    return static_cast<const WaveKind&>(animator.schema());
}

/// True for a wave that moves or turns its node in the parent's frame: one of the factors P.
bool actsInParent(const Record& animator);

/// An animator compiled for evaluation.
struct Wave {
    /// Waves with the same formula share it.
    using Formulas = std::map<QString, std::shared_ptr<const Formula>>;

    Wave(const Record& animator, Formulas& formulas);

    /// `seconds` is on the wave's own clock. Only a formula reads `tick`.
    double valueAt(double seconds, double tick) const {
        return formula ? formula->valueAt(seconds, tick) : offset + curve(numbers, seconds);
    }
    /// The animator's factor in its node's local matrix. A formula with no finite value gives the identity.
    Affine factorFor(double value) const;

    double (*curve)(const WaveNumbers&, double);
    WaveNumbers numbers{};
    double offset;
    Channel channel;
    /// Of length 1, except when scaling: then its non-zero components name the axes that scale.
    Vec3 axis;
    Vec3 center;
    std::shared_ptr<const Formula> formula;
    /// Its place in its node's list of animators.
    int index = 0;
    /// The keyboard's track that is its clock, or -1 if it runs on the timeline's.
    int track = -1;
};

/// For summaries: "y", "-z", "the parent's y" or "(1, 1, 0)".
QString axisInWords(const Record& animator);

/// How an amount of the animator's channel is shown and typed.
Notation notationOf(const Record& animator, AngleUnit angles);
/// For summaries: an amount of the animator's channel, with its unit if it turns.
QString amountInWords(const Record& animator, double amount, const SummaryContext& context);

} // namespace orrery
