#pragma once

#include "core/motion/keyframe_curve.h"
#include "core/motion/recorded_track.h"

#include <array>

/// A channel feeds a factor with its value at each moment.
namespace orrery {

struct ConstantChannel {
    Vec3 value;
};

/// The values of a kind of wave's own parameters, in the order in which it lists them.
using WaveNumbers = std::array<double, 3>;
/// The same as parts of a formula: each is a number, or a name.
using WaveTexts = std::array<QString, 3>;

/// A function that an expression calls and that formulas lack, itself written as a formula.
struct FormulaFunction {
    QString name;
    QStringList parameters;
    const char* formula;
};

/// A formula of `t` and `frame`, for code.
struct Expression {
    QString text;
    std::vector<FormulaFunction> functions = {};
};

/// rate * t + amplitude * sin(360 * t / period + phase)
struct LineAndSine {
    double rate = 0;
    double amplitude = 0;
    double period = 1;
    double phase = 0;
};

struct WaveCurve {
    double (*value)(const WaveNumbers& numbers, double seconds);
    Expression (*expression)(const WaveTexts& numbers);
    /// A curve that has this form is worked out four at a time.
    LineAndSine (*lineAndSine)(const WaveNumbers& numbers) = nullptr;
};

struct WaveChannel {
    const WaveCurve* curve;
    WaveNumbers numbers;
    double offset;

    double at(double seconds) const { return offset + curve->value(numbers, seconds); }
};

struct FormulaChannel {
    QString text;
    /// The names of what its animator's constraint measures for it.
    QStringList inputs = {};
};

struct JointChannel {
    /// Among its node's joints.
    int index;
};

struct KeyframeChannel {
    std::shared_ptr<const KeyframeCurve> curve;
    /// Set if the factor takes only one of the curve's numbers.
    std::optional<int> component = std::nullopt;
};

/// The position or the quaternion, as its factor needs.
struct RecordedChannel {
    std::shared_ptr<const EdgeTrack> track;
};

/// Some of the numbers that its animator's constraint measures.
struct MeasuredChannel {
    int first;
    int count;
};

struct ConstraintChannel {
    /// Among its node's constraints.
    int index;
};

using Channel = std::variant<ConstantChannel, WaveChannel, FormulaChannel, JointChannel, KeyframeChannel,
                             RecordedChannel, MeasuredChannel, ConstraintChannel>;

enum class KeyboardMode : std::uint8_t { Toggle, Hold };

/// A key of the keyboard that runs a clock. With no key, the clock is the timeline.
struct KeyboardControl {
    int keyCode = 0;
    KeyboardMode mode = KeyboardMode::Hold;
    /// Only for a toggle.
    bool startsOn = false;

    bool operator==(const KeyboardControl&) const = default;
};

} // namespace orrery
