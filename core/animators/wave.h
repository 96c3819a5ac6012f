#pragma once

#include "core/scene/record.h"
#include "core/text/notation.h"

#include <array>

namespace orrery {

enum class Channel { Move, Rotate, Scale };
enum class Space { Own, Parent };

/// The values of a kind's own parameters, in the order in which it lists them.
using WaveNumbers = std::array<double, 3>;

/// What a summary needs to know besides its animator.
struct Wording {
    double fps = 60;
    AngleUnit angles = AngleUnit::Degrees;
};

struct WaveBehaviour {
    std::vector<const Typed<double>*> parameters;
    /// The value at a time on the animator's own clock, before the offset is added.
    double (*value)(const WaveNumbers& numbers, double seconds);
    /// How many seconds of the curve show its character.
    double (*span)(const WaveNumbers& numbers);
    /// One plain sentence, such as "Spins about y, -60°/s = -1°/frame".
    QString (*summary)(const Record& animator, const Wording& wording);
};

/// A kind of animator: a curve over time, which drives a channel.
struct WaveKind : Schema {
    WaveKind(const char* key, const char* label, WaveBehaviour behaviour);

    WaveBehaviour behaviour;
};

/// The properties that kinds of wave share.
namespace waves {
extern const Typed<Channel> channel;
extern const Typed<Vec3> axis;
extern const Typed<Vec3> center;
extern const Typed<Space> space;
extern const Typed<double> offset;
extern const Typed<bool> enabled;
} // namespace waves

inline const WaveKind& kindOfWave(const Record& animator) {
    return static_cast<const WaveKind&>(animator.schema());
}

/// True for a wave that moves or turns its node in the parent's frame: one of the factors P.
bool actsInParent(const Record& animator);

/// An animator compiled for evaluation.
struct Wave {
    explicit Wave(const Record& animator);

    double valueAt(double seconds) const { return offset + curve(numbers, seconds); }
    /// The animator's factor in its node's local matrix.
    Affine factorAt(double seconds) const;

    double (*curve)(const WaveNumbers&, double);
    WaveNumbers numbers{};
    double offset;
    Channel channel;
    /// Of length 1, except when scaling: then its non-zero components name the axes that scale.
    Vec3 axis;
    Vec3 center;
};

/// For summaries: "y", "-z", "the parent's y" or "(1, 1, 0)".
QString axisInWords(const Record& animator);

/// For summaries: an amount of the animator's channel, with its unit if it turns.
QString amountInWords(const Record& animator, double amount, const Wording& wording);

} // namespace orrery
