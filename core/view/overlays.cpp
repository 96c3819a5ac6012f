#include "core/view/overlays.h"

#include "core/text/text.h"

namespace orrery {

namespace overlays {

const Typed<NodeId> node{{
    .key = "node",
    .label = QT_TRANSLATE_NOOP("Label", "Node"),
    .help = QT_TRANSLATE_NOOP("Label", "The node whose motion it shows."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
    .required = always,
}};

const Typed<double> past{{
    .key = "past",
    .label = QT_TRANSLATE_NOOP("Label", "Past"),
    .help = QT_TRANSLATE_NOOP("Label", "How far back it reaches. Nothing comes before frame 0."),
    .initial = 3.0,
    .unit = Unit::Seconds,
    .range = {0, 1e9},
}};

const Typed<double> future{{
    .key = "future",
    .label = QT_TRANSLATE_NOOP("Label", "Future"),
    .help = QT_TRANSLATE_NOOP("Label", "How far ahead it reaches."),
    .initial = 3.0,
    .unit = Unit::Seconds,
    .range = {0, 1e9},
}};

const Typed<double> every{{
    .key = "every",
    .label = QT_TRANSLATE_NOOP("Label", "Every"),
    .help = QT_TRANSLATE_NOOP("Label", "The number of frames from one copy to the next."),
    .type = ValueType::Integer,
    .initial = 15.0,
    .range = {1, 1e9},
}};

const Typed<double> seconds{{
    .key = "seconds",
    .label = QT_TRANSLATE_NOOP("Label", "Length"),
    .help = QT_TRANSLATE_NOOP("Label", "The arrow is as long as the way that the node would go in this time."),
    .initial = 0.5,
    .unit = Unit::Seconds,
    .range = positive,
}};

const Typed<NodeId> other{{
    .key = "to",
    .label = QT_TRANSLATE_NOOP("Label", "To"),
    .help = QT_TRANSLATE_NOOP("Label", "The node to measure to. With none, it is the world's origin."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},

}};

const Typed<NodeId> frame{{
    .key = "in",
    .label = QT_TRANSLATE_NOOP("Label", "Measured in"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame to measure in."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},

}};

const Typed<Quantity> quantity{{
    .key = "quantity",
    .label = QT_TRANSLATE_NOOP("Label", "Shows"),
    .help = QT_TRANSLATE_NOOP("Label", "What is plotted against time."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"position", QT_TRANSLATE_NOOP("Label", "Position")},
                {"distance", QT_TRANSLATE_NOOP("Label", "Distance")},
                {"speed", QT_TRANSLATE_NOOP("Label", "Speed")},
                {"angles", QT_TRANSLATE_NOOP("Label", "Angles")}},
}};

const Schema trail{"trail", QT_TRANSLATE_NOOP("Label", "Trail"), {&node, &past, &future}};
const Schema exposure{"exposure", QT_TRANSLATE_NOOP("Label", "Multi-exposure"), {&node, &every, &past, &future}};
const Schema velocity{"velocity", QT_TRANSLATE_NOOP("Label", "Velocity"), {&node, &seconds}};
const Schema measure{"measure", QT_TRANSLATE_NOOP("Label", "Measure"), {&node, &other}};
const Schema plot{"plot", QT_TRANSLATE_NOOP("Label", "Plot"), {&node, &quantity, &frame}};

const std::vector<const Schema*>& kinds() {
    static const std::vector<const Schema*> list{&trail, &exposure, &velocity, &measure, &plot};
    return list;
}

bool isWhole(const Record& overlay, const Scene& scene) {
    return scene.contains(overlay[node]) && scene.contains(overlay[other]) && scene.contains(overlay[frame]);
}

} // namespace overlays

} // namespace orrery
