#include "core/animators/wave.h"
#include "core/text/formula.h"
#include "core/text/text.h"

namespace orrery {

namespace formulas {
namespace {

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

QString summary(const Record& animator, const SummaryContext&) {
    const std::array sentences{Text::tr("Moves along %1 by the formula"),
                               Text::tr("Turns about %1 by the formula, in degrees"),
                               Text::tr("Scales %1 by the formula")};
    return sentences.at(static_cast<int>(animator[waves::drive])).arg(axisInWords(animator));
}

void compile(const Record& animator, MotionBuilder& motion) {
    Factor factor = drivenFactor(animator, expression, FormulaChannel{animator[expression]});
    factor.clock = clockOf(animator);
    motion.add(std::move(factor));
}

PreviewCurve preview(const Record& animator) {
    return {std::bind_front(&Formula::valueAt, Formula::compile(animator[expression]).value()), 6};
}

void setUp(Record& animator, const Node&, const Convention& convention) {
    animator.set(waves::axis, convention.up()).set(waves::space, Space::Parent).set(expression, "abs(sin(pi * t))");
}

AnimatorKind describe() {
    return drivingKind(
        "formula", QT_TRANSLATE_NOOP("Label", "Formula"), {&expression},
        {.summary = summary,
         .compile = compile,
         .preview = preview,
         .preset = {{"formula", QT_TRANSLATE_NOOP("Label", "Formula"),
                     QT_TRANSLATE_NOOP("Label", "Move, turn or scale by an expression of time"), setUp}}});
}

} // namespace
} // namespace formulas

extern const AnimatorKind formulaKind = formulas::describe();

} // namespace orrery
