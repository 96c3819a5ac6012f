#include "core/overlays/overlay_canvas.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::overlays {
namespace {

const Typed<double> seconds{{
    .key = "seconds",
    .label = QT_TRANSLATE_NOOP("Label", "Length"),
    .help = QT_TRANSLATE_NOOP("Label", "The arrow is as long as the way that the node would go in this time."),
    .initial = 0.5,
    .unit = Unit::Seconds,
    .range = positive,
}};

void drawVelocity(const Record& overlay, OverlayCanvas& canvas) {
    const PosedScene& posed = canvas.posed();
    const Motion motion = canvas.motionOf(overlay[node]);
    if (motion.node == motion.frame) {
        return;
    }
    if (const std::optional<Vec3> perSecond = motion.velocityAt(posed.moment.tick)) {
        const Vec3 from = posed.pose[posed.rig.slot(motion.node)].origin;
        const Vec3 to = from + *perSecond * overlay[seconds];
        const QColor color = blend(canvas.frameColor(motion.node), canvas.textColor(), 0.4);
        canvas.addArrow(from, to, {.color = color, .width = 3, .onTop = true});
        canvas.addCallout(to, QStringLiteral("v"), color,
                          Text::tr("%1/s").arg(roundedNumber(magnitude(*perSecond), 2)));
    }
}

} // namespace

extern const OverlayKind velocity{
    {"velocity", QT_TRANSLATE_NOOP("Label", "Velocity"), {&node, &seconds}},
    QT_TRANSLATE_NOOP("Label", "Draw the selection's velocity in each pane's frame, or stop"),
    drawVelocity,
};

} // namespace orrery::overlays
