#include "core/animators/kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::linear {
namespace {

QString summary(const Record& animator, const SummaryContext& context) {
    QString sentence = Text::tr("Grows on %1, %2/s = %3/frame");
    if (animator[waves::drive] == Drive::Move) {
        sentence = Text::tr("Slides along %1, %2/s = %3/frame");
    } else if (animator[waves::drive] == Drive::Rotate) {
        const bool inPlace = animator[waves::space] == Space::Own && animator.isInitial(waves::center);
        sentence = inPlace ? Text::tr("Spins about %1, %2/s = %3/frame") : Text::tr("Orbits about %1, %2/s = %3/frame");
    }
    return sentence.arg(axisInWords(animator), amountInWords(animator, animator[rate], context),
                        amountInWords(animator, animator[rate] / context.scene.settings()[settings::fps], context));
}

} // namespace

const Typed<double> rate{{
    .key = "rate",
    .label = QT_TRANSLATE_NOOP("Label", "Rate"),
    .help = QT_TRANSLATE_NOOP("Label", "How much the value gains each second."),
    .initial = 1.0,
    .unit = Unit::DrivenPerSecond,
    .required = always,
}};

const WaveKind
    kind("linear", QT_TRANSLATE_NOOP("Label", "Linear"),
         {.parameters = {&rate},
          .curve = {.value = [](const WaveNumbers& numbers, double seconds) { return numbers[0] * seconds; },
                    .expression = [](const WaveTexts& numbers) { return Expression{numbers[0] + " * t"}; },
                    .lineAndSine = [](const WaveNumbers& numbers) { return LineAndSine{.rate = numbers[0]}; }},
          .span = [](const WaveNumbers&) { return 6.0; },
          .summary = summary});

} // namespace orrery::linear
