#include "core/animators/formulas.h"
#include "core/lesson/named_values.h"
#include "core/lesson/sliders.h"

namespace orrery {

namespace board {
namespace {

bool hasNode(const Record& step) {
    return !step.isInitial(node);
}

} // namespace

const Typed<NodeId> node{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Node"),
    .help = QT_TRANSLATE_NOOP("Label", "The node whose maths stands beside the panes."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .since = 2,
    .group = "show",
    .opensGroup = true,
}};

const Typed<NodeId> frame{{
    .key = "in",
    .label = QT_TRANSLATE_NOOP("Label", "In"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame to measure in."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<bool> product{{
    .key = "product",
    .label = QT_TRANSLATE_NOOP("Label", "Product"),
    .help = QT_TRANSLATE_NOOP("Label", "Show its factors, with their present values."),
    .type = ValueType::Flag,
    .initial = false,
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<bool> matrix{{
    .key = "matrix",
    .label = QT_TRANSLATE_NOOP("Label", "Matrix"),
    .help = QT_TRANSLATE_NOOP("Label", "Show what the factors multiply out to."),
    .type = ValueType::Flag,
    .initial = false,
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<bool> symbols{{
    .key = "symbols",
    .label = QT_TRANSLATE_NOOP("Label", "Symbols"),
    .help = QT_TRANSLATE_NOOP("Label", "Show the matrices with names in place of the values that move."),
    .type = ValueType::Flag,
    .initial = false,
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<bool> stepping{{
    .key = "stepThrough",
    .label = QT_TRANSLATE_NOOP("Label", "Step through"),
    .help = QT_TRANSLATE_NOOP("Label", "Offer a slider that applies the factors one at a time."),
    .type = ValueType::Flag,
    .initial = false,
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<CodeLanguage> code{{
    .key = "code",
    .label = QT_TRANSLATE_NOOP("Label", "Code"),
    .help =
        QT_TRANSLATE_NOOP("Label", "Show the code for its matrix. The lines that the step before lacks are marked."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"none", QT_TRANSLATE_NOOP("Label", "None")},
                {"glm", QT_TRANSLATE_NOOP("Label", "C++ with GLM")},
                {"three", QT_TRANSLATE_NOOP("Label", "JavaScript with three.js")},
                {"unity", QT_TRANSLATE_NOOP("Label", "C# for Unity")}},
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<bool> screen{{
    .key = "screen",
    .label = QT_TRANSLATE_NOOP("Label", "To the screen"),
    .help = QT_TRANSLATE_NOOP("Label", "Follow a point of the node through each space to its pixel."),
    .type = ValueType::Flag,
    .initial = false,
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = hasNode,
}};

const Typed<Vec3> point{{
    .key = "point",
    .label = QT_TRANSLATE_NOOP("Label", "Point"),
    .help = QT_TRANSLATE_NOOP("Label", "A point in the node's own frame."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .since = 2,
    .group = "show",
    .opensGroup = true,
    .offered = [](const Record& step) { return hasNode(step) && step[screen]; },
}};

std::vector<const Property*> properties() {
    return {&node, &frame, &product, &matrix, &symbols, &stepping, &code, &screen, &point};
}

} // namespace board

namespace goals {
namespace {

bool hasGhost(const Record& step) {
    return !step.isInitial(node);
}

} // namespace

const Typed<NodeId> node{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Bring"),
    .help = QT_TRANSLATE_NOOP("Label", "The node that has to be brought to its ghost."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .since = 2,
    .group = "goal",
    .opensGroup = true,
}};

const Typed<NodeId> frame{{
    .key = "in",
    .label = QT_TRANSLATE_NOOP("Label", "Ghost in"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame in which the ghost stands."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = hasGhost,
}};

const Typed<Vec3> position{{
    .key = "position",
    .label = QT_TRANSLATE_NOOP("Label", "At"),
    .help = QT_TRANSLATE_NOOP("Label", "Where the ghost's origin is."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = hasGhost,
}};

const Typed<Vec3> rotation{{
    .key = "rotation",
    .label = QT_TRANSLATE_NOOP("Label", "Turned"),
    .help = QT_TRANSLATE_NOOP("Label", "The ghost's turns about x, y and z, in that order."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .unit = Unit::Degrees,
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = hasGhost,
}};

const Typed<double> distance{{
    .key = "distance",
    .label = QT_TRANSLATE_NOOP("Label", "Within"),
    .help = QT_TRANSLATE_NOOP("Label", "How near to the ghost the node has to come."),
    .initial = 0.1,
    .range = positive,
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = hasGhost,
}};

const Typed<double> angle{{
    .key = "angle",
    .label = QT_TRANSLATE_NOOP("Label", "And within"),
    .help = QT_TRANSLATE_NOOP("Label", "How nearly it has to be turned like the ghost. Leave it empty for any way."),
    .initial = std::numeric_limits<double>::infinity(),
    .unit = Unit::Degrees,
    .range = positive,
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = hasGhost,
}};

const Typed<QString> formula{{
    .key = "formula",
    .label = QT_TRANSLATE_NOOP("Label", "Make true"),
    .help =
        QT_TRANSLATE_NOOP("Label", "A condition on the step's inputs and named sliders, such as y == 3 && speed < 5."),
    .type = ValueType::Formula,
    .initial = QString(),
    .variables = namesIn,
    .isReadUnchecked = true,
    .since = 2,
    .group = "goal",
    .opensGroup = true,
}};

const Typed<double> tolerance{{
    .key = "tolerance",
    .label = QT_TRANSLATE_NOOP("Label", "Equal within"),
    .help = QT_TRANSLATE_NOOP("Label", "How far apart the two sides of == may be."),
    .initial = 0.05,
    .range = positive,
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = [](const Record& step) { return step[formula].contains("=="); },
}};

const Typed<QString> hint{{
    .key = "hint",
    .label = QT_TRANSLATE_NOOP("Label", "Hint"),
    .help = QT_TRANSLATE_NOOP("Label", "It is shown when the student asks for it."),
    .type = ValueType::Line,
    .initial = QString(),
    .since = 2,
    .group = "goal",
    .opensGroup = true,
    .offered = [](const Record& step) { return hasGhost(step) || !step.isInitial(formula); },
}};

} // namespace goals

namespace lesson {

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "Name"),
    .help = QT_TRANSLATE_NOOP("Label", "A few words that head the step."),
    .type = ValueType::Line,
    .initial = QString(),
    .required = always,
}};

const Typed<QString> caption{{
    .key = "caption",
    .label = QT_TRANSLATE_NOOP("Label", "Caption"),
    .help = QT_TRANSLATE_NOOP("Label", "What to notice in this step."),
    .type = ValueType::Paragraph,
    .initial = QString(),
}};

const Typed<bool> markdown{{
    .key = "markdown",
    .label = QT_TRANSLATE_NOOP("Label", "Markdown"),
    .help = QT_TRANSLATE_NOOP(
        "Label",
        "The caption and the hint take **bold**, *italics*, lists, x_1, x^2 and live values such as {{2 * t}}."),
    .type = ValueType::Flag,
    .initial = false,
    .since = 2,
}};

const Typed<Records> sliders{{
    .key = "sliders",
    .label = QT_TRANSLATE_NOOP("Label", "Sliders"),
    .help = QT_TRANSLATE_NOOP("Label", "The values that a student may change."),
    .type = ValueType::Records,
    .initial = Records(),
    .items = &orrery::sliders::schema,
    .since = 2,
}};

const Typed<Records> inputs{{
    .key = "inputs",
    .label = QT_TRANSLATE_NOOP("Label", "Inputs"),
    .help = QT_TRANSLATE_NOOP("Label", "Places and joints of the scene, whose names the caption and the goal can use."),
    .type = ValueType::Records,
    .initial = Records(),
    .items = &formulaInputs::schema,
    .since = 2,
}};

const Schema schema{.properties = {&name,
                                   &caption,
                                   &markdown,
                                   &sliders,
                                   &inputs,
                                   &board::node,
                                   &board::frame,
                                   &board::product,
                                   &board::matrix,
                                   &board::symbols,
                                   &board::stepping,
                                   &board::code,
                                   &board::screen,
                                   &board::point,
                                   &goals::node,
                                   &goals::frame,
                                   &goals::position,
                                   &goals::rotation,
                                   &goals::distance,
                                   &goals::angle,
                                   &goals::formula,
                                   &goals::tolerance,
                                   &goals::hint}};

} // namespace lesson

} // namespace orrery
