#pragma once

#include "core/animators/animator.h"

namespace orrery {

namespace formulas {
extern const Typed<Records> inputs;
extern const Typed<QString> expression;
extern const AnimatorKind kind;
} // namespace formulas

/// One thing of the scene that a formula reads.
namespace formulaInputs {
extern const Typed<QString> name;
extern const Typed<NodeId> node;
extern const Typed<QString> joint;
extern const Typed<FormulaInput::Quantity> quantity;
extern const Typed<NodeId> frame;
extern const Schema schema;

FormulaInput inputOf(const Record& item);
} // namespace formulaInputs

} // namespace orrery
