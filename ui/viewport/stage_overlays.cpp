#include "core/explain/motion.h"
#include "core/math/tidy.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/stage.h"

namespace orrery {

namespace {

constexpr int mostTrailSamples = 1500;
/// Of all the nodes of one multi-exposure together.
constexpr int mostCopies = 2000;

void addTrail(Stage& stage, const Motion& motion, const Record& overlay) {
    const double present = stage.sight.moment.tick;
    const double span = (overlay[overlays::past] + overlay[overlays::future]) * motion.fps;
    // A short trail is sampled between frames too, so that it stays round.
    const double stride = motion.rig.isStepped() || span > 300 ? 1 : 0.25;
    std::vector<double> ticks = ticksAround(present, overlay, motion.fps, stride, mostTrailSamples);
    ticks.insert(std::ranges::upper_bound(ticks, present), present);
    const QColor color = stage.theme.frameColor(motion.node);
    std::optional<Affine> last;
    for (const double tick : ticks) {
        const std::optional<Affine> next = motion.at(tick);
        if (last && next) {
            const double age = (present - tick) / std::max(1.0, overlay[overlays::past] * motion.fps);
            stage.list.addLine(last->origin, next->origin,
                               tick > present ? Stroke{blend(color, stage.theme.viewport, 0.3), 1.7}
                                              : Stroke{blend(color, stage.theme.viewport, 0.5 * age), 2.8});
        }
        last = next;
    }
}

void addExposure(Stage& stage, const Motion& motion, const Record& overlay) {
    const Sight& sight = stage.sight;
    const Slot root = sight.rig.slot(motion.node);
    std::vector<Slot> members;
    for (Slot slot = root; slot < sight.rig.subtreeEnd(root) && members.size() < mostCopies / 4; ++slot) {
        if (sight.shows(slot) && (slot == root || !sight.table.shapes(slot).empty())) {
            members.push_back(slot);
        }
    }
    const double present = sight.moment.tick;
    for (const double tick : ticksAround(present, overlay, motion.fps, overlay[overlays::every],
                                         std::min(200, mostCopies / std::max(1, static_cast<int>(members.size()))))) {
        const double span = std::max(1.0, overlay[tick < present ? overlays::past : overlays::future] * motion.fps);
        for (const Slot slot : members) {
            if (const auto matrix = Motion{sight.rig, motion.fps, sight.rig.id(slot), motion.frame}.at(tick);
                matrix && !isNearly(*matrix, sight.pose[slot])) {
                addGhost(stage, slot, *matrix, 0.34 - 0.26 * std::min(1.0, std::abs(tick - present) / span));
            }
        }
    }
}

void addVelocity(Stage& stage, const Motion& motion, const Record& overlay) {
    if (const std::optional<Vec3> velocity = motion.velocityAt(stage.sight.moment.tick)) {
        const Vec3& from = stage.sight.pose[motion.rig.slot(motion.node)].origin;
        const Vec3 to = from + *velocity * overlay[overlays::seconds];
        const QColor color = blend(stage.theme.frameColor(motion.node), stage.theme.text, 0.4);
        stage.list.addArrow(from, to, {.color = color, .width = 3, .onTop = true});
        addCallout(stage, to, QStringLiteral("v"), color, Text::tr("%1/s").arg(roundedNumber(magnitude(*velocity), 2)));
    }
}

void addMeasure(Stage& stage, const Record& overlay) {
    const Affine& first = stage.sight.pose[stage.sight.rig.slot(overlay[overlays::node])];
    const Affine& second = stage.sight.pose[stage.sight.rig.slot(overlay[overlays::other])];
    const Separation separation(first, second);
    const Notation notation = Notation::angle(stage.angles);
    stage.list.addLine(first.origin, second.origin,
                       {.color = stage.theme.text, .width = 1.6, .dashed = true, .onTop = true});
    addCallout(stage, (first.origin + second.origin) / 2.0,
               Text::tr("distance %1").arg(QString::number(separation.distance, 'g', 4)), stage.theme.text,
               separation.turnDegrees ? Text::tr("turn %1").arg(
                                            roundedNumber(notation.shown(*separation.turnDegrees), 2) + notation.unit())
                                      : QString());
}

} // namespace

void addOverlays(Stage& stage, std::span<const Record> drawn) {
    const Sight& sight = stage.sight;
    for (Record overlay : drawn) {
        const NodeId id = overlay[overlays::node];
        if (!overlays::isWhole(overlay, sight.scene) || (id != worldId && !sight.shows(sight.rig.slot(id)))) {
            continue;
        }
        const Motion motion{sight.rig, sight.scene.settings()[settings::fps], id, sight.rig.id(sight.frame)};
        // The whole span is stepped for each picture.
        for (const Typed<double>* side : {&overlays::past, &overlays::future}) {
            overlay.set(*side, std::min(overlay[*side], motion.farthestAhead() / 20 / motion.fps));
        }
        if (&overlay.schema() == &overlays::measure) {
            addMeasure(stage, overlay);
        } else if (motion.node == motion.frame) {
            continue;
        } else if (&overlay.schema() == &overlays::trail) {
            addTrail(stage, motion, overlay);
        } else if (&overlay.schema() == &overlays::exposure) {
            addExposure(stage, motion, overlay);
        } else if (&overlay.schema() == &overlays::velocity) {
            addVelocity(stage, motion, overlay);
        }
    }
}

} // namespace orrery
