#include "core/animators/kinds.h"
#include "core/math/rotation.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <cmath>

namespace orrery::periodic {
namespace {

double sineValue(const WaveNumbers& numbers, double seconds) {
    const auto [height, duration, start] = numbers;
    return height * sinCosDegrees(360 * seconds / duration + start).sin;
}

double triangleValue(const WaveNumbers& numbers, double seconds) {
    const auto [height, duration, start] = numbers;
    const double pastPeak = reducedDegrees(360 * seconds / duration + start - 90);
    const double degreesFromPeak = std::abs(pastPeak - 360 * std::rint(pastPeak / 360));
    return height * (90 - degreesFromPeak) / 90;
}

QString scaledCall(const QString& function, const WaveTexts& numbers) {
    const auto& [height, duration, start] = numbers;
    return QStringLiteral("%1 * %2(360 * t / %3%4)").arg(height, function, duration, plusText(start));
}

Expression sineExpression(const WaveTexts& numbers) {
    return {scaledCall("sind", numbers)};
}

Expression triangleExpression(const WaveTexts& numbers) {
    return {scaledCall("triangle", numbers), {{"triangle", {"degrees"}, "1 - abs(mod(degrees + 90, 360) - 180) / 90"}}};
}

LineAndSine asSine(const WaveNumbers& numbers) {
    return {0, numbers[0], numbers[1], numbers[2]};
}

QString summary(const Record& animator, const SummaryContext& context) {
    QString sentence = Text::tr("Pulses on %1, from %2 to %3, every %4 s");
    if (animator[waves::drive] == Drive::Move) {
        sentence = Text::tr("Bobs along %1, from %2 to %3, every %4 s");
    } else if (animator[waves::drive] == Drive::Rotate) {
        sentence = Text::tr("Swings about %1, from %2 to %3, every %4 s");
    }
    const double reach = std::abs(animator[amplitude]);
    return sentence.arg(axisInWords(animator), amountInWords(animator, animator[waves::offset] - reach, context),
                        amountInWords(animator, animator[waves::offset] + reach, context),
                        significantNumber(animator[period]));
}

WaveTraits oscillation(const WaveCurve& curve) {
    return {.parameters = {&amplitude, &period, &phase},
            .curve = curve,
            .span = [](const WaveNumbers& numbers) { return 2 * numbers[1]; },
            .summary = summary};
}

} // namespace

const Typed<double> amplitude{{
    .key = "amplitude",
    .label = QT_TRANSLATE_NOOP("Label", "Amplitude"),
    .help = QT_TRANSLATE_NOOP("Label", "How far the value goes to each side of the offset."),
    .initial = 1.0,
    .unit = Unit::Driven,
    .required = always,
}};

const Typed<double> period{{
    .key = "period",
    .label = QT_TRANSLATE_NOOP("Label", "Period"),
    .help = QT_TRANSLATE_NOOP("Label", "The time that one whole cycle takes."),
    .initial = 2.0,
    .unit = Unit::Seconds,
    .range = positive,
    .required = always,
}};

const Typed<double> phase{{
    .key = "phase",
    .label = QT_TRANSLATE_NOOP("Label", "Phase"),
    .help = QT_TRANSLATE_NOOP("Label", "Where in its cycle the wave starts. A quarter turn starts at the peak."),
    .unit = Unit::Degrees,
}};

const WaveKind sine("sine", QT_TRANSLATE_NOOP("Label", "Sine"), oscillation({sineValue, sineExpression, asSine}));
const WaveKind triangle("triangle", QT_TRANSLATE_NOOP("Label", "Triangle"),
                        oscillation({triangleValue, triangleExpression}));

} // namespace orrery::periodic
