#include "core/overlays/overlay.h"

#include "core/scene/links.h"

namespace orrery::overlays {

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

const Typed<NodeId> frame{{
    .key = "in",
    .label = QT_TRANSLATE_NOOP("Label", "Measured in"),
    .help = QT_TRANSLATE_NOOP("Label", "The frame to measure in."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
}};

bool isWhole(const Record& overlay, const Scene& scene) {
    return std::ranges::all_of(linksOf(overlay), [&](NodeId id) { return scene.contains(id); });
}

} // namespace orrery::overlays
