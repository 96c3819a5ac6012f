#include "core/overlays/overlay.h"

namespace orrery::overlays {

const Typed<Quantity> quantity{{
    .key = "quantity",
    .label = QT_TRANSLATE_NOOP("Label", "Shows"),
    .help = QT_TRANSLATE_NOOP("Label", "What is plotted against time."),
    .type = ValueType::Choice,
    .initial = 0,
    .choices = {{"position", QT_TRANSLATE_NOOP("Label", "Position")},
                {"distance", QT_TRANSLATE_NOOP("Label", "Distance")},
                {"speed", QT_TRANSLATE_NOOP("Label", "Speed")},
                {"angles", QT_TRANSLATE_NOOP("Label", "Angles")},
                {"angularSpeed", QT_TRANSLATE_NOOP("Label", "Angular speed"), 2},
                {"joints", QT_TRANSLATE_NOOP("Label", "Joints"), 2}},
}};

const Typed<Numbers> companions{{
    .key = "with",
    .label = QT_TRANSLATE_NOOP("Label", "With"),
    .help = QT_TRANSLATE_NOOP("Label", "More nodes, whose curves share the plot."),
    .type = ValueType::Links,
    .initial = Numbers(),
    .range = {1, maximumNodeId},
    .since = 2,
}};

extern const OverlayKind plot{
    {"plot", QT_TRANSLATE_NOOP("Label", "Plot"), {&node, &quantity, &frame, &companions}},
    QT_TRANSLATE_NOOP("Label", "Plot the selection's position, distance, speed, angles or joints over time"),
    nullptr,
    [](const std::vector<NodeId>& selection, NodeId paneFrame) -> Record {
        const auto count = std::min<std::size_t>(selection.size(), mostPlottedNodes);
        return Record(plot)
            .set(node, selection.front())
            .set(frame, paneFrame)
            .set(companions, Numbers({selection.begin() + 1, selection.begin() + static_cast<std::ptrdiff_t>(count)}));
    },
};

} // namespace orrery::overlays
