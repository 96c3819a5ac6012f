#include "core/overlays/overlay_canvas.h"

namespace orrery {

Motion OverlayCanvas::motionOf(NodeId id) const {
    return {posed().rig, posed().scene.settings()[settings::fps], id, posed().rig.id(posed().frame)};
}

void OverlayCanvas::draw(std::span<const Record> drawn) {
    for (Record overlay : drawn) {
        const OverlayKind& kind = overlays::kindOf(overlay);
        const NodeId id = overlay[overlays::node];
        if (kind.isChart() || !overlays::isWhole(overlay, posed().scene) ||
            (id != worldId && !posed().shows(posed().rig.slot(id)))) {
            continue;
        }
        // The whole span is stepped for each picture.
        const Motion motion = motionOf(id);
        for (const Typed<double>* side : {&overlays::past, &overlays::future}) {
            overlay.set(*side, std::min(overlay[*side], motion.farthestAhead() / 20 / motion.fps));
        }
        kind.draw(overlay, *this);
    }
}

} // namespace orrery
