#include "core/shapes/shape.h"

#include "core/math/decompose.h"

namespace orrery {
namespace shapes {

const Typed<int> color{{
    .key = "color",
    .label = QT_TRANSLATE_NOOP("Label", "Colour"),
    .help = QT_TRANSLATE_NOOP("Label", "The colour of the shape's surface. A texture covers it, a mesh's own too."),
    .type = ValueType::Color,
    .initial = 0xb0b8c4,
    .isCosmetic = true,
}};

const Typed<double> opacity{{
    .key = "opacity",
    .label = QT_TRANSLATE_NOOP("Label", "Opacity"),
    .help = QT_TRANSLATE_NOOP("Label", "From 0, which is clear, to 1, which hides what is behind it."),
    .initial = 1.0,
    .range = {0, 1},
    .isCosmetic = true,
    .since = 2,
}};

const Typed<QString> texture{{
    .key = "texture",
    .label = QT_TRANSLATE_NOOP("Label", "Texture"),
    .help = QT_TRANSLATE_NOOP("Label", "A picture that covers the shape in place of its colour. A mesh keeps its own."),
    .type = ValueType::File,
    .initial = QString(),
    .choices = {{"*.png *.jpg *.jpeg *.webp *.tga *.bmp", QT_TRANSLATE_NOOP("Label", "Pictures")}},
    .isCosmetic = true,
    .since = 2,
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

const Typed<bool> collision{{
    .key = "collision",
    .label = QT_TRANSLATE_NOOP("Label", "Collision"),
    .help = QT_TRANSLATE_NOOP("Label", "It is hidden unless the scene's settings show collision shapes."),
    .type = ValueType::Flag,
    .initial = false,
    .isCosmetic = true,
    .offered = [](const Record& shape) { return shape[collision]; },
}};

const Typed<QString> file{{
    .key = "file",
    .label = QT_TRANSLATE_NOOP("Label", "File"),
    .help = QT_TRANSLATE_NOOP("Label", "A glTF, STL, OBJ, DAE or PLY file."),
    .type = ValueType::File,
    .initial = QString(),
    .choices = {{"*.glb *.gltf *.stl *.obj *.dae *.ply", QT_TRANSLATE_NOOP("Label", "Meshes")}},
    .required = always,
}};

const Typed<double> part{{
    .key = "part",
    .label = QT_TRANSLATE_NOOP("Label", "Part"),
    .help = QT_TRANSLATE_NOOP("Label", "The index of one of a glTF file's meshes. With -1, it is the whole file."),
    .type = ValueType::Integer,
    .initial = -1.0,
    .range = {-1, 1e9},
    .offered = [](const Record& shape) { return shape[part] >= 0; },
}};

const Typed<int> plainColor{{
    .key = "plainColor",
    .label = QT_TRANSLATE_NOOP("Label", "Plain parts"),
    .help = QT_TRANSLATE_NOOP("Label", "The colour of the parts of the mesh that have none of their own."),
    .type = ValueType::Color,
    .initial = 0xb0b8c4,
    .isCosmetic = true,
    .since = 2,
    .offered = [](const Record& shape) { return !shape.isInitial(plainColor); },
}};

const Typed<Numbers> joints{{.key = "joints", .type = ValueType::Links, .initial = Numbers()}};
const Typed<Numbers> binds{{.key = "binds", .type = ValueType::List, .initial = Numbers()}};

} // namespace shapes

Affine nodeFromShape(const Record& shape) {
    return compose(
        {.position = shape[shapes::offset], .rotation = shape[shapes::rotation], .scale = shape[shapes::scale]});
}

} // namespace orrery
