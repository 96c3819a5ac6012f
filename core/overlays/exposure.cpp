#include "core/math/roundoff.h"
#include "core/overlays/overlay_canvas.h"

namespace orrery::overlays {
namespace {

/// Of all the nodes of one multi-exposure together.
constexpr int mostCopies = 2000;

const Typed<double> every{{
    .key = "every",
    .label = QT_TRANSLATE_NOOP("Label", "Every"),
    .help = QT_TRANSLATE_NOOP("Label", "The number of frames from one copy to the next."),
    .type = ValueType::Integer,
    .initial = 15.0,
    .range = {1, 1e9},
}};

void drawExposure(const Record& overlay, OverlayCanvas& canvas) {
    const PosedScene& posed = canvas.posed();
    const Slot root = posed.rig.slot(overlay[node]);
    if (root == posed.frame) {
        return;
    }
    std::vector<Slot> members;
    for (Slot slot = root; slot < posed.rig.subtreeEnd(root) && members.size() < mostCopies / 4; ++slot) {
        if (posed.shows(slot) && (slot == root || !posed.table.shapes(slot).empty())) {
            members.push_back(slot);
        }
    }
    const double present = posed.moment.tick;
    const double fps = posed.scene.settings()[settings::fps];
    for (const double tick : ticksAround(present, overlay, fps, overlay[every],
                                         std::min(200, mostCopies / std::max(1, static_cast<int>(members.size()))))) {
        const double span = std::max(1.0, overlay[tick < present ? past : future] * fps);
        for (const Slot slot : members) {
            if (const auto matrix = canvas.motionOf(posed.rig.id(slot)).at(tick);
                matrix && !isNearly(*matrix, posed.pose[slot])) {
                canvas.addGhost(slot, *matrix, 0.34 - 0.26 * std::min(1.0, std::abs(tick - present) / span));
            }
        }
    }
}

void spreadCopies(Record& overlay, double length) {
    overlay.set(every, std::max(1.0, std::round(length / 24)));
}

} // namespace

extern const OverlayKind exposure{
    {"exposure", QT_TRANSLATE_NOOP("Label", "Multi-exposure"), {&node, &every, &past, &future}},
    QT_TRANSLATE_NOOP("Label", "Draw fading copies of the selection, or stop"),
    drawExposure,
    nullptr,
    QT_TRANSLATE_NOOP("Label", "Draw fading copies of this node over the timeline; repeatable."),
    spreadCopies,
};

} // namespace orrery::overlays
