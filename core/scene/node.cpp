#include "core/scene/node.h"

#include "core/scene/camera_axes.h"
#include "core/scene/instance.h"
#include "core/scene/robot_parts.h"
#include "core/scene/script_keys.h"

namespace orrery {
namespace nodes {

const Typed<QString> name{{
    .key = "name",
    .label = QT_TRANSLATE_NOOP("Label", "Name"),
    .help = QT_TRANSLATE_NOOP("Label", "Any text. Names may repeat."),
    .type = ValueType::Line,
    .initial = QString(),
    .isCosmetic = true,
    .required = always,
}};

const Typed<Vec3> position{{
    .key = "position",
    .label = QT_TRANSLATE_NOOP("Label", "Attach at"),
    .help = QT_TRANSLATE_NOOP("Label", "The attach position: where the node's origin sits in its parent's frame."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
}};

const Typed<Vec3> rotation{{
    .key = "rotation",
    .label = QT_TRANSLATE_NOOP("Label", "Rotation"),
    .help = QT_TRANSLATE_NOOP("Label", "The turns about x, y and z."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .unit = Unit::Degrees,
}};

const Typed<RotationOrder> rotationOrder{{
    .key = "rotationOrder",
    .label = QT_TRANSLATE_NOOP("Label", "Order"),
    .help = QT_TRANSLATE_NOOP("Label", "The axes in the order in which their turns act: xyz is Rz * Ry * Rx."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"xyz", QT_TRANSLATE_NOOP("Label", "x, y, z (URDF, Blender)")},
                {"xzy", QT_TRANSLATE_NOOP("Label", "x, z, y")},
                {"yxz", QT_TRANSLATE_NOOP("Label", "y, x, z")},
                {"yzx", QT_TRANSLATE_NOOP("Label", "y, z, x")},
                {"zxy", QT_TRANSLATE_NOOP("Label", "z, x, y (Unity)")},
                {"zyx", QT_TRANSLATE_NOOP("Label", "z, y, x")}},
}};

const Typed<Vec3> scale{{
    .key = "scale",
    .label = QT_TRANSLATE_NOOP("Label", "Scale"),
    .help = QT_TRANSLATE_NOOP("Label", "Stretches the node's frame, children included. A negative value mirrors it."),
    .type = ValueType::Vector,
    .initial = Vec3(1),
}};

const Typed<Vec3> shear{{
    .key = "shear",
    .label = QT_TRANSLATE_NOOP("Label", "Shear"),
    .help = QT_TRANSLATE_NOOP("Label", "Leans the frame: xy is how far x moves for each unit of y."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .components = {"xy", "xz", "yz"},
}};

const Typed<bool> visible{{
    .key = "visible",
    .label = QT_TRANSLATE_NOOP("Label", "Visible"),
    .help = QT_TRANSLATE_NOOP("Label", "Hiding a node hides its descendants too."),
    .type = ValueType::Flag,
    .initial = true,
    .isCosmetic = true,
}};

const Typed<bool> locked{{
    .key = "locked",
    .label = QT_TRANSLATE_NOOP("Label", "Locked"),
    .help = QT_TRANSLATE_NOOP("Label", "A locked node cannot be picked in a pane."),
    .type = ValueType::Flag,
    .initial = false,
    .isCosmetic = true,
}};

const Typed<bool> solid{{
    .key = "solid",
    .label = QT_TRANSLATE_NOOP("Label", "Solid"),
    .help = QT_TRANSLATE_NOOP("Label", "Its shapes hold up and block the nodes that fall."),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<Vec3> correctionShift{{
    .key = "correctionShift",
    .label = QT_TRANSLATE_NOOP("Label", "Shift by"),
    .help = QT_TRANSLATE_NOOP("Label", "A correction of the recorded edge: a move along the frame's own axes."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .since = 2,
}};

const Typed<Vec3> correctionTurn{{
    .key = "correctionTurn",
    .label = QT_TRANSLATE_NOOP("Label", "Turn by"),
    .help = QT_TRANSLATE_NOOP("Label", "A correction of the recorded edge: roll, pitch and yaw, after the shift."),
    .type = ValueType::Vector,
    .initial = Vec3(0),
    .unit = Unit::Degrees,
    .since = 2,
}};

const Typed<double> fov{{
    .key = "fov",
    .label = QT_TRANSLATE_NOOP("Label", "Field of view"),
    .help = QT_TRANSLATE_NOOP(
        "Label", "The angle from the bottom of the camera's picture to its top. With none, the node is no camera."),
    .initial = std::numeric_limits<double>::infinity(),
    .unit = Unit::Degrees,
    .range = {0.01, 179},
    .isCosmetic = true,
    .group = "camera",
    .required = always,
}};

const Typed<double> nearClip{{
    .key = "near",
    .label = QT_TRANSLATE_NOOP("Label", "Near"),
    .help = QT_TRANSLATE_NOOP("Label", "The camera sees nothing nearer than this."),
    .initial = 0.1,
    .range = positive,
    .isCosmetic = true,
    .group = "camera",
    .offered = [](const Record& values) { return !values.isInitial(fov); },
}};

const Typed<double> farClip{{
    .key = "far",
    .label = QT_TRANSLATE_NOOP("Label", "Far"),
    .help = QT_TRANSLATE_NOOP("Label", "The camera sees nothing farther than this."),
    .initial = 100.0,
    .range = positive,
    .isCosmetic = true,
    .group = "camera",
    .offered = [](const Record& values) { return !values.isInitial(fov); },
}};

const Schema schema{.properties = {&name,
                                   &position,
                                   &rotation,
                                   &rotationOrder,
                                   &scale,
                                   &shear,
                                   &correctionShift,
                                   &correctionTurn,
                                   &visible,
                                   &locked,
                                   &solid,
                                   &fov,
                                   &nearClip,
                                   &farClip,
                                   &cameraAxes,
                                   &instance::file,
                                   &instance::node,
                                   &instance::deleted,
                                   &instance::sourceId,
                                   &instance::overrides,
                                   &mass,
                                   &centerOfMass,
                                   &keptUrdf::link,
                                   &keptUrdf::joint,
                                   &keptUrdf::extras,
                                   &keptUrdf::robot,
                                   &quaternion,
                                   &matrix}};

} // namespace nodes

Placement Node::placement() const {
    return {.position = values[nodes::position],
            .rotation = values[nodes::rotation],
            .order = values[nodes::rotationOrder],
            .shear = values[nodes::shear],
            .scale = values[nodes::scale]};
}

void Node::setPlacement(const Placement& placement) {
    values.set(nodes::position, placement.position)
        .set(nodes::rotation, placement.rotation)
        .set(nodes::rotationOrder, placement.order)
        .set(nodes::shear, placement.shear)
        .set(nodes::scale, placement.scale);
}

} // namespace orrery
