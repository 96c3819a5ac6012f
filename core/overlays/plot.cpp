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
                {"angles", QT_TRANSLATE_NOOP("Label", "Angles")}},
}};

extern const OverlayKind plot{
    {"plot", QT_TRANSLATE_NOOP("Label", "Plot"), {&node, &quantity, &frame}},
    QT_TRANSLATE_NOOP("Label", "Plot the selected node's position, distance, speed or angles over time"),
    nullptr,
    [](const std::vector<NodeId>& selection, NodeId paneFrame) -> Record {
        return Record(plot).set(node, selection.back()).set(frame, paneFrame);
    },
};

} // namespace orrery::overlays
