#include "core/scene/camera_axes.h"

namespace orrery {

const Typed<CameraAxes> nodes::cameraAxes{{
    .key = "axes",
    .label = QT_TRANSLATE_NOOP("Label", "Axes"),
    .help = QT_TRANSLATE_NOOP("Label", "A graphics camera looks along -z with y up, or along +z in a left-handed "
                                       "scene. An optical one looks along +z with x right and y down."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"graphics", QT_TRANSLATE_NOOP("Label", "Graphics: y up")},
                {"optical", QT_TRANSLATE_NOOP("Label", "Optical: y down (ROS)")}},
    .since = 2,
    .group = "camera",
    .offered = [](const Record& values) { return !values.isInitial(nodes::fov); },
}};

LensAxes lensAxesOf(const Node& node, const Convention& convention) {
    if (node.values[nodes::cameraAxes] == CameraAxes::Optical) {
        return {.right = {1, 0, 0}, .up = {0, -1, 0}, .ahead = {0, 0, 1}};
    }
    return {.right = {1, 0, 0}, .up = {0, 1, 0}, .ahead = {0, 0, convention.handedness == Handedness::Right ? -1 : 1}};
}

} // namespace orrery
