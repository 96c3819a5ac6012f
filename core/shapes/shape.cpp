#include "core/shapes/shape.h"

#include "core/math/decompose.h"

namespace orrery {
namespace shapes {

const Typed<int> color{{
    .key = "color",
    .label = QT_TRANSLATE_NOOP("Label", "Colour"),
    .help = QT_TRANSLATE_NOOP("Label", "The colour of the shape's surface."),
    .type = ValueType::Color,
    .initial = 0xb0b8c4,
    .isCosmetic = true,
}};

const Typed<Vec3> offset{{
    .key = "offset",
    .label = QT_TRANSLATE_NOOP("Label", "Offset"),
    .help = QT_TRANSLATE_NOOP("Label", "Where the shape's centre sits in the node's frame. Children stay put."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

const Typed<Vec3> rotation{{
    .key = "rotation",
    .label = QT_TRANSLATE_NOOP("Label", "Rotation"),
    .help = QT_TRANSLATE_NOOP("Label", "Turns the shape alone about x, then y, then z."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .unit = Unit::Degrees,
}};

const Typed<Vec3> scale{{
    .key = "scale",
    .label = QT_TRANSLATE_NOOP("Label", "Scale"),
    .help = QT_TRANSLATE_NOOP("Label", "Stretches the shape alone."),
    .type = ValueType::Vector,
    .initial = Vec3(1),
}};

} // namespace shapes

Affine nodeFromShape(const Record& shape) {
    return compose(
        {.position = shape[shapes::offset], .rotation = shape[shapes::rotation], .scale = shape[shapes::scale]});
}

} // namespace orrery
