#include "core/animators/follow.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

namespace follow {
namespace {

QString summary(const Record& animator, const SummaryContext&) {
    return Text::tr("Trails its parent, closing %1% of the gap every 1/60\u00a0s")
        .arg(roundedNumber(100 * animator[rate], 2));
}

} // namespace

const Typed<double> rate{{
    .key = "rate",
    .label = QT_TRANSLATE_NOOP("Label", "Rate"),
    .help =
        QT_TRANSLATE_NOOP("Label", "The share of the way to its goal that it goes in 1/60 s. At 1 it does not lag."),
    .initial = 0.2,
    .range = {0, 1},
}};

const AnimatorKind kind{{"follow", QT_TRANSLATE_NOOP("Label", "Follow"), {&rate, &animators::enabled}}, summary};

double sharePerStep(const Record& animator, double fps) {
    return 1 - std::pow(1 - animator[rate], 60 / fps);
}

} // namespace follow

} // namespace orrery
