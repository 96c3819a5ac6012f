#include "core/explain/motion.h"
#include "core/math/roundoff.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/picture/picture_builder.h"

namespace orrery {

namespace {

constexpr int mostTrailSamples = 1500;
/// Of all the nodes of one multi-exposure together.
constexpr int mostCopies = 2000;

void addTrail(PictureBuilder& picture, const Motion& motion, const Record& overlay) {
    const double present = picture.posed.moment.tick;
    const double span = (overlay[overlays::past] + overlay[overlays::future]) * motion.fps;
    // A short trail is sampled between frames too, so that it stays round.
    const double stride = motion.rig.isStepped() || span > 300 ? 1 : 0.25;
    std::vector<double> ticks = ticksAround(present, overlay, motion.fps, stride, mostTrailSamples);
    ticks.insert(std::ranges::upper_bound(ticks, present), present);
    const QColor color = picture.theme.frameColor(motion.node);
    std::optional<Affine> last;
    for (const double tick : ticks) {
        const std::optional<Affine> next = motion.at(tick);
        if (last && next) {
            const double age = (present - tick) / std::max(1.0, overlay[overlays::past] * motion.fps);
            picture.list.addLine(last->origin, next->origin,
                                 tick > present ? Stroke{blend(color, picture.theme.viewport, 0.3), 1.7}
                                                : Stroke{blend(color, picture.theme.viewport, 0.5 * age), 2.8});
        }
        last = next;
    }
}

void addExposure(PictureBuilder& picture, const Motion& motion, const Record& overlay) {
    const PosedScene& posed = picture.posed;
    const Slot root = posed.rig.slot(motion.node);
    std::vector<Slot> members;
    for (Slot slot = root; slot < posed.rig.subtreeEnd(root) && members.size() < mostCopies / 4; ++slot) {
        if (posed.shows(slot) && (slot == root || !posed.table.shapes(slot).empty())) {
            members.push_back(slot);
        }
    }
    const double present = posed.moment.tick;
    for (const double tick : ticksAround(present, overlay, motion.fps, overlay[overlays::every],
                                         std::min(200, mostCopies / std::max(1, static_cast<int>(members.size()))))) {
        const double span = std::max(1.0, overlay[tick < present ? overlays::past : overlays::future] * motion.fps);
        for (const Slot slot : members) {
            if (const auto matrix = Motion{posed.rig, motion.fps, posed.rig.id(slot), motion.frame}.at(tick);
                matrix && !isNearly(*matrix, posed.pose[slot])) {
                addGhost(picture, slot, *matrix, 0.34 - 0.26 * std::min(1.0, std::abs(tick - present) / span));
            }
        }
    }
}

void addVelocity(PictureBuilder& picture, const Motion& motion, const Record& overlay) {
    if (const std::optional<Vec3> velocity = motion.velocityAt(picture.posed.moment.tick)) {
        const Vec3& from = picture.posed.pose[motion.rig.slot(motion.node)].origin;
        const Vec3 to = from + *velocity * overlay[overlays::seconds];
        const QColor color = blend(picture.theme.frameColor(motion.node), picture.theme.text, 0.4);
        picture.list.addArrow(from, to, {.color = color, .width = 3, .onTop = true});
        addCallout(picture, to, QStringLiteral("v"), color,
                   Text::tr("%1/s").arg(roundedNumber(magnitude(*velocity), 2)));
    }
}

void addMeasure(PictureBuilder& picture, const Record& overlay) {
    const Affine& first = picture.posed.pose[picture.posed.rig.slot(overlay[overlays::node])];
    const Affine& second = picture.posed.pose[picture.posed.rig.slot(overlay[overlays::other])];
    const Separation separation(first, second);
    const Notation notation = Notation::angle(picture.angles);
    picture.list.addLine(first.origin, second.origin,
                         {.color = picture.theme.text, .width = 1.6, .dashed = true, .onTop = true});
    addCallout(picture, (first.origin + second.origin) / 2.0,
               Text::tr("distance %1").arg(QString::number(separation.distance, 'g', 4)), picture.theme.text,
               separation.turnDegrees ? Text::tr("turn %1").arg(
                                            roundedNumber(notation.shown(*separation.turnDegrees), 2) + notation.unit())
                                      : QString());
}

} // namespace

void addOverlays(PictureBuilder& picture, std::span<const Record> drawn) {
    const PosedScene& posed = picture.posed;
    for (Record overlay : drawn) {
        const NodeId id = overlay[overlays::node];
        if (!overlays::isWhole(overlay, posed.scene) || (id != worldId && !posed.shows(posed.rig.slot(id)))) {
            continue;
        }
        const Motion motion{posed.rig, posed.scene.settings()[settings::fps], id, posed.rig.id(posed.frame)};
        // The whole span is stepped for each picture.
        for (const Typed<double>* side : {&overlays::past, &overlays::future}) {
            overlay.set(*side, std::min(overlay[*side], motion.farthestAhead() / 20 / motion.fps));
        }
        if (&overlay.schema() == &overlays::measure) {
            addMeasure(picture, overlay);
        } else if (motion.node == motion.frame) {
            continue;
        } else if (&overlay.schema() == &overlays::trail) {
            addTrail(picture, motion, overlay);
        } else if (&overlay.schema() == &overlays::exposure) {
            addExposure(picture, motion, overlay);
        } else if (&overlay.schema() == &overlays::velocity) {
            addVelocity(picture, motion, overlay);
        }
    }
}

} // namespace orrery
