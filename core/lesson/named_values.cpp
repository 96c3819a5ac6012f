#include "core/lesson/named_values.h"

#include "core/animators/formulas.h"
#include "core/text/formula.h"

namespace orrery {
namespace {

void forEachName(const Record& step, const std::function<void(const QString& name, const Record& item)>& visit) {
    QStringList seen;
    for (const auto& [list, property] :
         {std::pair(step[lesson::inputs], &formulaInputs::name), std::pair(step[lesson::sliders], &sliders::name)}) {
        for (const Record& item : list.all()) {
            if (const QString name = item[*property];
                Formula::checkInputName(name) && !seen.contains(name, Qt::CaseInsensitive)) {
                seen << name;
                visit(name, item);
            }
        }
    }
}

double measureInput(const FormulaInput& input, const Scene& scene, const Evaluator& evaluator, const Moment& moment) {
    if (!input.joint.isEmpty()) {
        const std::span<const Joint> joints = evaluator.rig().joints(evaluator.rig().slot(input.node));
        // A step's values can rename it.
        const std::optional<Address> address = jointNamed(scene, input.node, input.joint);
        return address ? evaluator.jointValue(*std::ranges::find(joints, *address, &Joint::address), moment) : NAN;
    }
    const InFrame<Affine> matrix = evaluator.transform(input.node, input.frame, moment);
    if (!matrix) {
        return NAN;
    }
    return input.quantity == FormulaInput::Quantity::Distance ? magnitude(matrix->origin)
                                                              : matrix->origin[static_cast<int>(input.quantity)];
}

} // namespace

QStringList namesIn(const Record& step) {
    QStringList names;
    forEachName(step, [&](const QString& name, const Record&) { names << name; });
    return names;
}

std::vector<NamedValue> namedValuesOf(const Scene& scene, const Record& step) {
    std::vector<NamedValue> named;
    forEachName(step, [&](const QString&, const Record& item) {
        NamedValue& value = named.emplace_back();
        if (&item.schema() == &sliders::schema) {
            if (const Result<Slider> slider = sliderFor(scene, item)) {
                value = slider->number;
            }
        } else if (const FormulaInput input = formulaInputs::inputOf(item);
                   scene.contains(input.node) &&
                   (input.joint.isEmpty() ? scene.contains(input.frame)
                                          : jointNamed(scene, input.node, input.joint).has_value())) {
            value = input;
        }
    });
    return named;
}

std::vector<double> measure(const std::vector<NamedValue>& named, const Scene& scene, const Evaluator& evaluator,
                            const Moment& moment) {
    std::vector<double> values;
    for (const NamedValue& value : named) {
        const auto* input = std::get_if<FormulaInput>(&value);
        const auto* number = std::get_if<NumberAddress>(&value);
        values.push_back(number && scene.contains(number->field.address) ? number->valueIn(scene)
                         : input && scene.contains(input->node) && evaluator.hasDataAt(moment.tick)
                             ? measureInput(*input, scene, evaluator, moment)
                             : NAN);
    }
    return values;
}

} // namespace orrery
