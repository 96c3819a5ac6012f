#include "core/overlays/overlay_canvas.h"

namespace orrery::overlays {

extern const OverlayKind label{
    {"label", QT_TRANSLATE_NOOP("Label", "Label"), {&node}},
    QT_TRANSLATE_NOOP("Label", "Keep the selection labelled in every pane, or stop"),
    [](const Record& overlay, OverlayCanvas& canvas) { canvas.addNodeLabel(canvas.posed().rig.slot(overlay[node])); },
    nullptr,
    nullptr,
    nullptr,
    2,
};

} // namespace orrery::overlays
