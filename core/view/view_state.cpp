#include "core/view/view_state.h"

namespace orrery {
namespace panes {

const Typed<bool> grid{{
    .key = "grid",
    .label = QT_TRANSLATE_NOOP("Label", "Grid and Axes"),
    .help = QT_TRANSLATE_NOOP("Label", "Show the grid and the axes of the pane's own frame"),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<GridPlane> gridPlane{{
    .key = "gridPlane",
    .label = QT_TRANSLATE_NOOP("Label", "Plane of the Grids"),
    .help = QT_TRANSLATE_NOOP("Label", "The plane of its frame in which each grid lies, and on which the shadow falls"),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"ground", QT_TRANSLATE_NOOP("Label", "The Ground")},
                {"yz", QT_TRANSLATE_NOOP("Label", "The yz Plane")},
                {"xz", QT_TRANSLATE_NOOP("Label", "The xz Plane")},
                {"xy", QT_TRANSLATE_NOOP("Label", "The xy Plane")}},
    .since = 2,
}};

const Typed<bool> shadow{{
    .key = "shadow",
    .label = QT_TRANSLATE_NOOP("Label", "Shadow"),
    .help = QT_TRANSLATE_NOOP("Label", "Show heights by a soft shadow on the plane of the grid"),
    .type = ValueType::Flag,
    .initial = true,
    .since = 2,
}};

const Typed<Labelling> labels{{
    .key = "labels",
    .label = QT_TRANSLATE_NOOP("Label", "Coordinate Labels"),
    .help = QT_TRANSLATE_NOOP("Label", "Which nodes are labelled with their position in the pane's frame"),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"all", QT_TRANSLATE_NOOP("Label", "Every Node")},
                {"selected", QT_TRANSLATE_NOOP("Label", "The Selection")},
                {"none", QT_TRANSLATE_NOOP("Label", "None")}},
}};

const Typed<bool> coordinates{{
    .key = "coordinates",
    .label = QT_TRANSLATE_NOOP("Label", "Numbers in Labels"),
    .help = QT_TRANSLATE_NOOP("Label", "Without them, a label is only its node's name"),
    .type = ValueType::Flag,
    .initial = true,
    .since = 2,
}};

const Typed<Isolation> isolate{{
    .key = "isolate",
    .label = QT_TRANSLATE_NOOP("Label", "Isolate"),
    .help = QT_TRANSLATE_NOOP("Label", "Hide all but the pane's node: the object as modelled, before any parent"),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"off", QT_TRANSLATE_NOOP("Label", "Off")},
                {"node", QT_TRANSLATE_NOOP("Label", "The Node Alone")},
                {"subtree", QT_TRANSLATE_NOOP("Label", "With Its Descendants")}},
}};

const Typed<bool> allFrames{{
    .key = "allFrames",
    .label = QT_TRANSLATE_NOOP("Label", "All Frames"),
    .help = QT_TRANSLATE_NOOP("Label", "Show every node's axes, name and link to its parent, and the axes of turns"),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> orthographic{{
    .key = "orthographic",
    .label = QT_TRANSLATE_NOOP("Label", "Orthographic"),
    .help = QT_TRANSLATE_NOOP("Label", "Draw without perspective"),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<double> fov{{
    .key = "fov",
    .label = QT_TRANSLATE_NOOP("Label", "Field of View"),
    .help = QT_TRANSLATE_NOOP("Label", "The angle from the bottom of the picture to its top"),
    .initial = Camera().fov,
    .unit = Unit::Degrees,
    .range = {.minimum = 0.01, .maximum = 179},
}};

const Typed<bool> throughCamera{{
    .key = "throughCamera",
    .label = QT_TRANSLATE_NOOP("Label", "Look through the Camera"),
    .help = QT_TRANSLATE_NOOP("Label", "In the frame of a camera node, show what that camera sees"),
    .type = ValueType::Flag,
    .initial = true,
}};

const Schema schema{.properties = {&grid, &gridPlane, &shadow, &labels, &coordinates, &isolate, &allFrames,
                                   &orthographic, &fov, &throughCamera}};

} // namespace panes

namespace cameras {

const Typed<Vec3> target{{.key = "target", .type = ValueType::Vector, .initial = Camera().target}};
const Typed<double> yaw{{.key = "yaw", .initial = Camera().yaw}};
const Typed<double> pitch{{.key = "pitch", .initial = Camera().pitch, .range = {-90, 90}}};
const Typed<double> distance{{.key = "distance", .initial = 0.0, .range = {nearestCamera, farthestCamera}}};
const Schema schema{.properties = {&target, &yaw, &pitch, &distance}};

} // namespace cameras

namespace playback {

const Typed<double> tick{{.key = "frame", .type = ValueType::Integer, .range = notNegative}};
const Typed<bool> playing{{.key = "playing", .type = ValueType::Flag, .initial = false}};
const Typed<bool> loop{{.key = "loop", .type = ValueType::Flag, .initial = true}};
const Typed<double> speed{{.key = "speed", .initial = 1.0, .range = {0.001, 1000}}};
const Schema schema{.properties = {&tick, &playing, &loop, &speed}};

} // namespace playback

PaneState PaneState::withFewLabels(NodeId frame) {
    PaneState pane{.chosenFrame = frame, .fitsMoreLabels = true};
    pane.options.set(panes::labels, Labelling::Selected);
    return pane;
}

int PaneState::gridNormal(const Convention& convention) const {
    const GridPlane plane = options[panes::gridPlane];
    return plane == GridPlane::Ground ? convention.upIndex()
                                      : static_cast<int>(plane) - static_cast<int>(GridPlane::YZ);
}

bool PaneState::isPlaced(NodeId frame) const {
    return cameras.contains(frame) && !cameras.at(frame).isInitial(cameras::distance);
}

void PaneState::keepDirection(NodeId frame, const Camera& camera) {
    cameras.try_emplace(frame, cameras::schema)
        .first->second.set(cameras::yaw, camera.yaw)
        .set(cameras::pitch, camera.pitch);
}

Camera PaneState::camera(NodeId frame) const {
    const auto kept = cameras.find(frame);
    const Record record = kept == cameras.end() ? Record(cameras::schema) : kept->second;
    return {.target = record[cameras::target],
            .yaw = record[cameras::yaw],
            .pitch = record[cameras::pitch],
            .distance = isPlaced(frame) ? record[cameras::distance] : Camera().distance,
            .fov = options[panes::fov],
            .orthographic = options[panes::orthographic]};
}

void PaneState::keepCamera(NodeId frame, const Camera& camera) {
    keepDirection(frame, camera);
    cameras.at(frame).set(cameras::target, camera.target).set(cameras::distance, camera.distance);
}

} // namespace orrery
