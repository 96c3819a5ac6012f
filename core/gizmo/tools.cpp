#include "core/gizmo/tools.h"

#include <QtGlobal>

namespace orrery::tools {
namespace {

template <Tool... Tools>
bool toolIs(const Record& values) {
    return ((values[tool] == Tools) || ...);
}

} // namespace

const Typed<Tool> tool{{.key = "tool", .type = ValueType::Choice, .initial = static_cast<int>(Tool::Move)}};

const Typed<std::int64_t> shape{{.key = "shape", .type = ValueType::Integer}};

const Typed<Axes> axes{{
    .key = "axes",
    .label = QT_TRANSLATE_NOOP("Label", "Axes"),
    .help = QT_TRANSLATE_NOOP("Label", "Whose axes the handles follow, and whose grid they snap to"),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"own", QT_TRANSLATE_NOOP("Label", "Own axes")},
                {"parent", QT_TRANSLATE_NOOP("Label", "Parent's axes")},
                {"pane", QT_TRANSLATE_NOOP("Label", "Pane's axes")},
                {"world", QT_TRANSLATE_NOOP("Label", "World's axes")}},
    .offered = [](const Record& values) { return !toolIs<Tool::Attach, Tool::Size>(values); },
}};

const Typed<bool> snap{{
    .key = "snap",
    .label = QT_TRANSLATE_NOOP("Label", "Snap"),
    .help = QT_TRANSLATE_NOOP("Label", "Drag in steps. Holding Ctrl does the opposite"),
    .type = ValueType::Flag,
    .initial = false,
}};

const Typed<bool> snapToNodes{{
    .key = "snapToNodes",
    .label = QT_TRANSLATE_NOOP("Label", "Snap to Nodes' Origins"),
    .help = QT_TRANSLATE_NOOP("Label", "While snapping, catch on the origin of a node near the pointer"),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<bool> byJoints{{
    .key = "byJoints",
    .label = QT_TRANSLATE_NOOP("Label", "Move Arms by Their Joints"),
    .help =
        QT_TRANSLATE_NOOP("Label", "Moving or rotating a part of an arm sets the arm's joints. Turn it off to change "
                                   "where the part is mounted"),
    .type = ValueType::Flag,
    .initial = true,
}};

const Typed<double> gridStep{{
    .key = "gridStep",
    .label = QT_TRANSLATE_NOOP("Label", "Grid step"),
    .help = QT_TRANSLATE_NOOP("Label", "The distance to snap to, in units of the chosen frame"),
    .initial = 0.5,
    .range = positive,
    .offered = toolIs<Tool::Select, Tool::Move, Tool::Size, Tool::Pivot, Tool::Attach>,
}};

const Typed<double> fittedStep{{.key = "fittedStep", .initial = 0.5, .range = positive, .offered = never}};

const Typed<double> angleStep{{
    .key = "angleStep",
    .label = QT_TRANSLATE_NOOP("Label", "Angle step"),
    .help = QT_TRANSLATE_NOOP("Label", "The angle to snap to"),
    .initial = 15.0,
    .unit = Unit::Degrees,
    .range = positive,
    .offered = toolIs<Tool::Rotate>,
}};

const Typed<double> scaleStep{{
    .key = "scaleStep",
    .label = QT_TRANSLATE_NOOP("Label", "Scale step"),
    .help = QT_TRANSLATE_NOOP("Label", "The factor to snap to"),
    .initial = 0.1,
    .range = positive,
    .offered = toolIs<Tool::Scale>,
}};

const Typed<NormalAxis> normalAxis{{
    .key = "normalAxis",
    .label = QT_TRANSLATE_NOOP("Label", "Turn"),
    .help = QT_TRANSLATE_NOOP("Label", "Which axis of the attached node is turned along the surface's normal"),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"none", QT_TRANSLATE_NOOP("Label", "No turn")},
                {"x", QT_TRANSLATE_NOOP("Label", "x to normal")},
                {"y", QT_TRANSLATE_NOOP("Label", "y to normal")},
                {"z", QT_TRANSLATE_NOOP("Label", "z to normal")}},
    .offered = toolIs<Tool::Attach>,
}};

const Typed<AngleUnit> angles{{
    .key = "angles",
    .label = QT_TRANSLATE_NOOP("Label", "Angles"),
    .help = QT_TRANSLATE_NOOP("Label", "The unit in which every angle is shown and typed. Files keep degrees"),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"degrees", QT_TRANSLATE_NOOP("Label", "Degrees")}, {"radians", QT_TRANSLATE_NOOP("Label", "Radians")}},
}};

/// Those that are left out are not kept between runs.
const Schema schema{
    .properties = {&axes, &snap, &snapToNodes, &gridStep, &fittedStep, &angleStep, &scaleStep, &normalAxis, &angles}};

} // namespace orrery::tools
