#include "core/scene/settings.h"

namespace orrery {

namespace recordings {

const Typed<QString> file{{
    .key = "file",
    .help = QT_TRANSLATE_NOOP("Label", "A recording, which drives the nodes and joints of the same names."),
    .type = ValueType::File,
    .initial = QString(),
    .required = always,
}};

const Typed<QString> node{{
    .key = "node",
    .help = QT_TRANSLATE_NOOP("Label", "The name of the node that a TUM trajectory drives."),
    .type = ValueType::Line,
    .initial = QString(),
}};

const Schema schema{.properties = {&file, &node}};

} // namespace recordings

namespace settings {

const Typed<double> fps{{
    .key = "fps",
    .label = QT_TRANSLATE_NOOP("Label", "Frames a second"),
    .help = QT_TRANSLATE_NOOP("Label", "Frame n is at n / fps seconds. Animators run in seconds, at any rate."),
    .initial = 60.0,
    .range = positive,
}};

const Typed<double> length{{
    .key = "frames",
    .label = QT_TRANSLATE_NOOP("Label", "Length in frames"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame at which playback ends or loops."),
    .type = ValueType::Integer,
    .initial = 360.0,
    .range = {.minimum = 0, .maximum = 1e9},
    .isCosmetic = true,
}};

const Typed<UpAxis> up{{
    .key = "up",
    .label = QT_TRANSLATE_NOOP("Label", "Up axis"),
    .help = QT_TRANSLATE_NOOP("Label", "The axis that is drawn upward. It changes no number."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"y", QT_TRANSLATE_NOOP("Label", "y (glTF, Unity)")},
                {"z", QT_TRANSLATE_NOOP("Label", "z (ROS, Blender)")}},
}};

const Typed<Handedness> handedness{{
    .key = "handedness",
    .label = QT_TRANSLATE_NOOP("Label", "Handedness"),
    .help = QT_TRANSLATE_NOOP("Label", "A left-handed scene is the mirror picture of a right-handed one."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"right", QT_TRANSLATE_NOOP("Label", "Right (OpenGL, ROS)")},
                {"left", QT_TRANSLATE_NOOP("Label", "Left (Unity, DirectX)")}},
}};

const Typed<QString> notes{{
    .key = "notes",
    .label = QT_TRANSLATE_NOOP("Label", "Notes"),
    .help = QT_TRANSLATE_NOOP("Label", "Shown above the panes when the project is opened."),
    .type = ValueType::Paragraph,
    .initial = QString(),
    .isCosmetic = true,
}};

const Typed<QStringList> clips{{.key = "clips", .type = ValueType::Names, .initial = QStringList()}};
const Typed<QString> clip{{.key = "clip", .type = ValueType::Line, .initial = QString(), .offered = never}};

const Typed<bool> collisionShapes{{
    .key = "collisionShapes",
    .label = QT_TRANSLATE_NOOP("Label", "Collision shapes"),
    .help = QT_TRANSLATE_NOOP("Label", "Show the shapes that are marked as collision shapes, such as a URDF file has."),
    .type = ValueType::Flag,
    .initial = false,
    .isCosmetic = true,
}};

const Typed<Records> recordings{{.key = "recordings",
                                 .type = ValueType::Records,
                                 .initial = Records(),
                                 .items = &recordings::schema,
                                 .since = 2,
                                 .offered = never}};

const Typed<SharedReplay> replay{{.type = ValueType::Flag, .initial = SharedReplay()}};

/// Where a text editor finds the file's JSON Schema.
const Typed<QString> jsonSchema{{.key = "$schema", .type = ValueType::Line, .initial = QString(), .offered = never}};

const Schema schema{
    .properties = {&jsonSchema, &fps, &length, &up, &handedness, &collisionShapes, &clips, &clip, &recordings, &notes}};

} // namespace settings

} // namespace orrery
