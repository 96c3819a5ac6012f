#pragma once

#include "core/eval/evaluator.h"
#include "core/lesson/sliders.h"

namespace orrery {

/// The names that a step's caption and goal can use: those of its inputs and sliders that are sound, each once.
QStringList namesIn(const Record& step);

/// What one of those names stands for. It is nothing if that is not in the scene.
using NamedValue = std::variant<std::monostate, FormulaInput, NumberAddress>;
std::vector<NamedValue> namedValuesOf(const Scene& scene, const Record& step);

/// NaN for one that cannot be measured.
std::vector<double> measure(const std::vector<NamedValue>& named, const Scene& scene, const Evaluator& evaluator,
                            const Moment& moment);

} // namespace orrery
