#include "core/overlays/overlay_canvas.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::overlays {
namespace {

const Typed<NodeId> other{{
    .key = "to",
    .label = QT_TRANSLATE_NOOP("Label", "To"),
    .help = QT_TRANSLATE_NOOP("Label", "The node to measure to. With none, it is the world's origin."),
    .type = ValueType::Link,
    .range = {worldId, maximumNodeId},
}};

void drawMeasure(const Record& overlay, OverlayCanvas& canvas) {
    const PosedScene& posed = canvas.posed();
    const Affine first = posed.pose[posed.rig.slot(overlay[node])];
    const Affine second = posed.pose[posed.rig.slot(overlay[other])];
    const Separation separation(first, second);
    const Notation notation = Notation::angle(canvas.angles());
    canvas.addLine(first.origin, second.origin,
                   {.color = canvas.textColor(), .width = 1.6, .dashed = true, .onTop = true});
    canvas.addCallout(
        (first.origin + second.origin) / 2.0, Text::tr("distance %1").arg(QString::number(separation.distance, 'g', 4)),
        canvas.textColor(),
        separation.turnDegrees
            ? Text::tr("turn %1").arg(roundedNumber(notation.shown(*separation.turnDegrees), 2) + notation.unit())
            : QString());
}

} // namespace

extern const OverlayKind measure{
    {"measure", QT_TRANSLATE_NOOP("Label", "Measure"), {&node, &other}},
    QT_TRANSLATE_NOOP("Label", "Show the distance and the angle between the two nodes selected last"),
    drawMeasure,
    [](const std::vector<NodeId>& selection, NodeId) -> Record {
        return Record(measure)
            .set(node, selection.back())
            .set(other, selection.size() > 1 ? selection.end()[-2] : worldId);
    },
};

} // namespace orrery::overlays
