#include "core/animators/kinds.h"
#include "core/text/text.h"

namespace orrery {

namespace formulas {
namespace {

QString summary(const Record& animator, const SummaryContext&) {
    const std::array sentences{Text::tr("Moves along %1 by the formula"),
                               Text::tr("Turns about %1 by the formula, in degrees"),
                               Text::tr("Scales %1 by the formula")};
    return sentences.at(static_cast<int>(animator[waves::channel])).arg(axisInWords(animator));
}

} // namespace

const Typed<QString> expression{{
    .key = "expression",
    .label = QT_TRANSLATE_NOOP("Label", "Formula"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "An expression of t, frame and pi, with + - * / ^, comparisons, a ? b : c, and sin cos tan asin acos "
                 "atan atan2 sind cosd sqrt exp ln abs sign floor ceil round mod min max clamp."),
    .type = ValueType::Formula,
    .initial = QStringLiteral("0"),
    .required = always,
}};

const WaveKind kind("formula", QT_TRANSLATE_NOOP("Label", "Formula"),
                    {.parameters = {},
                     .value = nullptr,
                     .span = [](const WaveNumbers&) { return 6.0; },
                     .summary = summary,
                     .others = {&expression}});

} // namespace formulas

} // namespace orrery
