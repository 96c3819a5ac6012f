#include "core/animators/kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>
#include <cmath>

namespace orrery::bounce {
namespace {

double firstFlight(const WaveNumbers& numbers) {
    return 2 * numbers[0] / numbers[1];
}

double height(const WaveNumbers& numbers, double seconds) {
    const auto [firstSpeed, pull, kept] = numbers;
    const double flight = firstFlight(numbers);
    if (seconds <= 0 || flight == 0) {
        return 0;
    }
    double launchSpeed = firstSpeed;
    double sinceLanding = seconds;
    if (kept == 1) {
        sinceLanding = std::fmod(seconds, flight);
    } else if (seconds >= flight) {
        // The flights are a geometric series, so the number of landings so far is a logarithm.
        const double untilRest = flight / (1 - kept);
        if (seconds >= untilRest) {
            return 0;
        }
        const double landings = std::floor(std::log1p(-seconds / untilRest) / std::log(kept));
        launchSpeed *= std::pow(kept, landings);
        sinceLanding += untilRest * std::expm1(landings * std::log(kept));
    }
    return std::max(0.0, sinceLanding * (launchSpeed - pull * sinceLanding / 2));
}

Expression expression(const WaveTexts& numbers) {
    const QString ball = numbers[0] + ", " + numbers[1];
    // It is not a number above zero if either is a name.
    const double flight = firstFlight({numbers[0].toDouble(), numbers[1].toDouble()});
    return {numbers[2] == u"1" && std::isnormal(flight)
                ? QStringLiteral("flight(mod(max(t, 0), %1), %2)").arg(exactText(flight), ball)
                : QStringLiteral("bounce(t, %1, %2)").arg(ball, numbers[2]),
            {{"flight", {"t", "speed", "gravity"}, "max(0, t * (speed - gravity * t / 2))"},
             {"landed",
              {"t", "speed", "gravity", "kept", "times"},
              "flight(t - 2 * speed / gravity * (1 - kept^times) / (1 - kept), speed * kept^times, gravity)"},
             {"bounce",
              {"t", "speed", "gravity", "kept"},
              "t * gravity * (1 - kept) >= 2 * speed ? 0 : kept == 1 ? flight(mod(max(t, 0), 2 * speed / gravity), "
              "speed, gravity) : "
              "landed(t, speed, gravity, kept, t * gravity < 2 * speed ? 0 : "
              "floor(ln(1 - t * gravity * (1 - kept) / (2 * speed)) / ln(kept)))"}}};
}

double span(const WaveNumbers& numbers) {
    return firstFlight(numbers) * (numbers[2] == 1 ? 2 : std::min(6.0, 1.1 / (1 - numbers[2])));
}

QString summary(const Record& animator, const SummaryContext& context) {
    const QString sentence = animator[restitution] == 1 ? Text::tr("Bounces on %1, %2 high, every %3 s")
                                                        : Text::tr("Bounces on %1, %2 high for %3 s, then lower");
    return sentence.arg(axisInWords(animator),
                        amountInWords(animator, animator[speed] * animator[speed] / (2 * animator[gravity]), context),
                        roundedNumber(firstFlight({animator[speed], animator[gravity]}), 3));
}

} // namespace

const Typed<double> speed{{
    .key = "speed",
    .label = QT_TRANSLATE_NOOP("Label", "Speed"),
    .help = QT_TRANSLATE_NOOP("Label", "The speed of the first throw."),
    .initial = 5.0,
    .unit = Unit::DrivenPerSecond,
    .range = notNegative,
    .required = always,
}};

const Typed<double> gravity{{
    .key = "gravity",
    .label = QT_TRANSLATE_NOOP("Label", "Gravity"),
    .help = QT_TRANSLATE_NOOP("Label", "How much speed the ball loses each second on its way up."),
    .initial = 10.0,
    .unit = Unit::DrivenPerSecondSquared,
    .range = positive,
    .required = always,
}};

const Typed<double> restitution{{
    .key = "restitution",
    .label = QT_TRANSLATE_NOOP("Label", "Restitution"),
    .help = QT_TRANSLATE_NOOP("Label", "The share of its speed that the ball keeps at each landing."),
    .initial = 1.0,
    .range = {.minimum = 0, .maximum = 1},
}};

const WaveKind kind(
    "bounce", QT_TRANSLATE_NOOP("Label", "Bounce"),
    {.parameters = {&speed, &gravity, &restitution}, .curve = {height, expression}, .span = span, .summary = summary});

} // namespace orrery::bounce
