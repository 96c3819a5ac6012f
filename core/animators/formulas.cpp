#include "core/animators/formulas.h"

#include "core/animators/joint_values.h"
#include "core/scene/node_lookup.h"
#include "core/text/formula.h"
#include "core/text/text.h"

namespace orrery::formulas {
namespace {

QStringList inputNames(const Record& animator) {
    const Records records = animator[inputs];
    QStringList names;
    for (const Record& input : records.all()) {
        // A name that is wrong has a message of its own.
        if (Formula::checkInputName(input[formulaInputs::name])) {
            names << input[formulaInputs::name];
        }
    }
    return names;
}

std::vector<FormulaInput> inputsOf(const Record& animator) {
    const Records records = animator[inputs];
    std::vector<FormulaInput> found;
    std::ranges::transform(records.all(), std::back_inserter(found), formulaInputs::inputOf);
    return found;
}

/// Measures what a formula reads.
class Inputs : public Constraint {
public:
    explicit Inputs(std::vector<FormulaInput> list) : Constraint(Aspect::Origin) {
        for (const FormulaInput& input : list) {
            const bool isJoint = !input.joint.isEmpty();
            reads.push_back({input.node, isJoint ? Aspect::Joints : Aspect::Origin, input.joint});
            reads.push_back({isJoint ? worldId : input.frame, Aspect::Axes});
        }
        measures = static_cast<int>(list.size());
        needsFrame = false;
        description = InputsDescription{std::move(list)};
    }

    void measure(const ConstraintContext& context, std::span<double> numbers) const override {
        for (int index = 0; index < measures; ++index) {
            const FormulaInput& input = std::get<InputsDescription>(description).inputs[index];
            if (!input.joint.isEmpty()) {
                numbers[index] = context.jointOf(2 * index);
            } else if (const auto seen =
                           relativeTo(context.worldOf(2 * index + 1), {.origin = context.worldOf(2 * index).origin})) {
                numbers[index] = input.quantity == FormulaInput::Quantity::Distance
                                     ? magnitude(seen->origin)
                                     : seen->origin[static_cast<int>(input.quantity)];
            } else {
                numbers[index] = NAN;
            }
        }
    }

    QString whySkipped(const Scene&, Skip, int) const override {
        return Text::tr("what its formula reads depends on the formula itself, so it is left out");
    }
};

QString summary(const Record& animator, const SummaryContext&) {
    const std::array sentences{Text::tr("Moves along %1 by the formula"),
                               Text::tr("Turns about %1 by the formula, in degrees"),
                               Text::tr("Scales %1 by the formula")};
    return sentences.at(static_cast<int>(animator[waves::drive])).arg(axisInWords(animator));
}

void compile(const Record& animator, MotionBuilder& motion) {
    Factor factor = drivenFactor(animator, expression, FormulaChannel{animator[expression], inputNames(animator)});
    factor.clock = clockOf(animator);
    motion.add(std::move(factor));
    if (!animator.isInitial(inputs)) {
        motion.add(std::make_shared<Inputs>(inputsOf(animator)));
    }
}

Outcome check(const Record& animator) {
    QStringList names;
    for (const FormulaInput& input : inputsOf(animator)) {
        if (const Outcome sound = Formula::checkInputName(input.name); !sound) {
            return sound;
        }
        if (names.contains(input.name, Qt::CaseInsensitive)) {
            return failure(Text::tr("two inputs of the formula are called \"%1\"").arg(input.name));
        }
        names << input.name;
    }
    return {};
}

QStringList warnings(const Record& animator, NodeId, const Scene& scene) {
    QStringList found;
    for (const FormulaInput& input : inputsOf(animator)) {
        if (!scene.contains(input.node) || (input.joint.isEmpty() && !scene.contains(input.frame))) {
            found << Text::tr("the node #%1 that its formula reads as \"%2\" is gone, so the formula is left out")
                         .arg(QString::number(scene.contains(input.node) ? input.frame : input.node), input.name);
        } else if (!input.joint.isEmpty() && !jointNamed(scene, input.node, input.joint)) {
            found << Text::tr("\"%1\" has no joint \"%2\" for its formula to read, so the formula is left out")
                         .arg(shownName(scene, input.node), oneLine(input.joint));
        }
    }
    return found;
}

PreviewCurve preview(const Record& animator) {
    const auto formula = Formula::compile(animator[expression]);
    if (!formula) {
        return {nullptr, 0};
    }
    return {[formula = *formula](double seconds, double tick) { return formula->valueAt(seconds, tick); }, 6};
}

void setUp(Record& animator, const Node&, const Convention& convention) {
    animator.set(waves::axis, convention.up()).set(waves::space, Space::Parent).set(expression, "abs(sin(pi * t))");
}

} // namespace

const Typed<Records> inputs{{
    .key = "inputs",
    .label = QT_TRANSLATE_NOOP("Label", "Inputs"),
    .help = QT_TRANSLATE_NOOP("Label", "Places and joints of the scene, whose names the formula can use."),
    .type = ValueType::Records,
    .initial = Records(),
    .items = &formulaInputs::schema,
    .since = 2,
}};

const Typed<QString> expression{{
    .key = "expression",
    .label = QT_TRANSLATE_NOOP("Label", "Formula"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "An expression of t, frame, pi and its inputs, with + - * / ^, comparisons, a ? b : c, and sin cos "
                 "tan asin acos "
                 "atan atan2 sind cosd sqrt exp ln abs sign floor ceil round mod min max clamp lerp smoothstep."),
    .type = ValueType::Formula,
    .initial = QStringLiteral("0"),
    .variables = inputNames,
    .required = always,
}};

// The inputs come first, since the expression is checked as it is read.
const AnimatorKind kind = drivingKind(
    "formula", QT_TRANSLATE_NOOP("Label", "Formula"), {&inputs, &expression},
    {.summary = summary,
     .compile = compile,
     .check = check,
     .warnings = warnings,
     .preview = preview,
     .preset = {{"formula", QT_TRANSLATE_NOOP("Label", "Formula"),
                 QT_TRANSLATE_NOOP("Label", "Move, turn or scale by an expression of time, or of other nodes"),
                 setUp}}});

} // namespace orrery::formulas
