#include "core/overlays/overlay_canvas.h"

namespace orrery::overlays {
namespace {

constexpr int mostTrailSamples = 1500;

void drawTrail(const Record& overlay, OverlayCanvas& canvas) {
    const Motion motion = canvas.motionOf(overlay[node]);
    if (motion.node == motion.frame) {
        return;
    }
    const double present = canvas.posed().moment.tick;
    const double span = (overlay[past] + overlay[future]) * motion.fps;
    // A short trail is sampled between frames too, so that it stays round.
    const double stride = motion.evaluator.rig().isStepped() || span > 300 ? 1 : 0.25;
    std::vector<double> ticks = ticksAround(present, overlay, motion.fps, stride, mostTrailSamples);
    ticks.insert(std::ranges::upper_bound(ticks, present), present);
    const QColor color = canvas.frameColor(motion.node);
    std::optional<Affine> last;
    for (const double tick : ticks) {
        const std::optional<Affine> next = motion.at(tick);
        if (last && next) {
            const double age = (present - tick) / std::max(1.0, overlay[past] * motion.fps);
            canvas.addLine(last->origin, next->origin,
                           tick > present ? Stroke{blend(color, canvas.backgroundColor(), 0.3), 1.7}
                                          : Stroke{blend(color, canvas.backgroundColor(), 0.5 * age), 2.8});
        }
        last = next;
    }
}

} // namespace

extern const OverlayKind trail{
    {"trail", QT_TRANSLATE_NOOP("Label", "Trail"), {&node, &past, &future}},
    QT_TRANSLATE_NOOP("Label", "Draw the selection's path in each pane's frame, or stop"),
    drawTrail,
    nullptr,
    QT_TRANSLATE_NOOP("Label", "Draw this node's path over the timeline; repeatable."),
};

} // namespace orrery::overlays
