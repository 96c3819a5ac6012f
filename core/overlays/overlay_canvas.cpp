#include "core/overlays/overlay_canvas.h"

namespace orrery {

Motion OverlayCanvas::motionOf(NodeId id) const {
    const Record& values = posed().scene.settings();
    return {posed().evaluator, values[settings::fps], id, posed().rig.id(posed().frame), values[settings::length]};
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

std::vector<double> ticksAround(double present, const Record& overlay, double fps, double stride, int most) {
    const double first = std::max(0.0, present - overlay[overlays::past] * fps);
    const double last = present + overlay[overlays::future] * fps;
    stride *= std::max(1.0, std::ceil((last - first) / stride / most));
    std::vector<double> ticks;
    for (int count = 0; count <= most && (std::ceil(first / stride) + count) * stride <= last + 1e-6; ++count) {
        ticks.push_back((std::ceil(first / stride) + count) * stride);
    }
    return ticks;
}

} // namespace orrery
