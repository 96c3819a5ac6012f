#include "core/animators/formulas.h"

namespace orrery::formulaInputs {
namespace {

bool readsPlace(const Record& input) {
    return input.isInitial(joint);
}

} // namespace

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "Name"),
    .help = QT_TRANSLATE_NOOP("Label", "What the formula calls it."),
    .type = ValueType::Line,
    .initial = QString(),
    .required = always,
}};

const Typed<NodeId> node{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Of"),
    .help = QT_TRANSLATE_NOOP("Label", "The node whose place or joint is read."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .required = always,
}};

const Typed<QString> joint{{
    .key = "joint",
    .label = QT_TRANSLATE_NOOP("Label", "Joint"),
    .help = QT_TRANSLATE_NOOP("Label", "The name of the node's joint whose value is read, in degrees or units."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Typed<FormulaInput::Quantity> quantity{{
    .key = "quantity",
    .label = QT_TRANSLATE_NOOP("Label", "Reads"),
    .help = QT_TRANSLATE_NOOP("Label", "A coordinate of the node's origin, or its distance from the frame's origin."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"x", QT_TRANSLATE_NOOP("Label", "x")},
                {"y", QT_TRANSLATE_NOOP("Label", "y")},
                {"z", QT_TRANSLATE_NOOP("Label", "z")},
                {"distance", QT_TRANSLATE_NOOP("Label", "Distance")}},
    .required = readsPlace,
}};

const Typed<NodeId> frame{{
    .key = "in",
    .label = QT_TRANSLATE_NOOP("Label", "In"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame in which the node's place is measured."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .offered = readsPlace,
}};

const Schema schema{.label = QT_TRANSLATE_NOOP("Label", "input %1"),
                    .properties = {&name, &node, &joint, &quantity, &frame}};

FormulaInput inputOf(const Record& item) {
    return {item[name], item[node], item[frame], item[quantity], item[joint]};
}

} // namespace orrery::formulaInputs
