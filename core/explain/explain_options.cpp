#include "core/explain/explain_options.h"

#include "core/text/text.h"

namespace orrery {

namespace explainOptions {

const Typed<NodeId> node{{.type = ValueType::Link}};
const Typed<NodeId> frame{{.type = ValueType::Link}};
const Typed<NodeId> other{{.type = ValueType::Link}};
const Typed<double> step{};
const Typed<double> swapped{{.initial = -1.0}};
const Typed<bool> showsPoint{{.type = ValueType::Flag, .initial = false}};

const Typed<Vectors> vectors{{
    .key = "vectors",
    .label = QT_TRANSLATE_NOOP("Label", "Vectors"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "With row vectors every matrix is transposed, and the product is written in the opposite order."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"columns", QT_TRANSLATE_NOOP("Label", "Columns (OpenGL, Unity)")},
                {"rows", QT_TRANSLATE_NOOP("Label", "Rows (DirectX)")}},
}};

const Typed<RotationReading> reading{{
    .key = "reading",
    .label = QT_TRANSLATE_NOOP("Label", "Rotation as"),
    .help = QT_TRANSLATE_NOOP("Label", "How the rotation of the result is read."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"xyz", QT_TRANSLATE_NOOP("Label", "Euler angles x, y, z")},
                {"xzy", QT_TRANSLATE_NOOP("Label", "Euler angles x, z, y")},
                {"yxz", QT_TRANSLATE_NOOP("Label", "Euler angles y, x, z")},
                {"yzx", QT_TRANSLATE_NOOP("Label", "Euler angles y, z, x")},
                {"zxy", QT_TRANSLATE_NOOP("Label", "Euler angles z, x, y")},
                {"zyx", QT_TRANSLATE_NOOP("Label", "Euler angles z, y, x")},
                {"ypr", QT_TRANSLATE_NOOP("Label", "Yaw, pitch and roll")},
                {"quaternion", QT_TRANSLATE_NOOP("Label", "Quaternion")},
                {"axis", QT_TRANSLATE_NOOP("Label", "Axis and angle")}},
}};

const Typed<bool> symbols{{
    .key = "symbols",
    .label = QT_TRANSLATE_NOOP("Label", "Symbols"),
    .help = QT_TRANSLATE_NOOP("Label", "Show the matrices with names in place of the values that move."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> stepping{{
    .key = "stepping",
    .label = QT_TRANSLATE_NOOP("Label", "Step through"),
    .help = QT_TRANSLATE_NOOP("Label", "Apply the factors one at a time in the panes."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<Vec3> point{{
    .key = "point",
    .label = QT_TRANSLATE_NOOP("Label", "Point"),
    .help = QT_TRANSLATE_NOOP("Label", "A point in the node's own frame."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

const Schema schema{.properties = {&node, &frame, &vectors, &reading, &symbols, &stepping, &step, &swapped, &point,
                                   &showsPoint, &other}};

NodeId linked(const Scene& scene, const Record& options, const Typed<NodeId>& link) {
    return scene.contains(options[link]) ? options[link] : worldId;
}

Result<Product> productFor(const Scene& scene, const Evaluator& evaluator, const Record& options,
                           const Moment& moment) {
    const NodeId id = linked(scene, options, node);
    Result<Product> product = explain(scene, evaluator, id, linked(scene, options, frame), moment);
    if (product && options[stepping]) {
        std::ranges::copy(shapeTerms(scene.node(id)), std::back_inserter(product->terms));
    }
    return product;
}

} // namespace explainOptions

} // namespace orrery
