#include "core/overlays/overlay_canvas.h"
#include "core/scene/robot_parts.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery::overlays {
namespace {

constexpr std::size_t mostMarkedMasses = 200;

void drawCentersOfMass(const Record& overlay, OverlayCanvas& canvas) {
    const PosedScene& posed = canvas.posed();
    const Slot top = posed.rig.slot(overlay[node]);
    std::vector<std::pair<Slot, Vec3>> centers;
    Vec3 moment(0);
    double total = 0;
    for (Slot slot = top; slot < posed.rig.subtreeEnd(top); ++slot) {
        if (const Record& values = posed.scene.node(posed.rig.id(slot)).values; !values.isInitial(nodes::mass)) {
            centers.emplace_back(slot, posed.pose[slot] * values[nodes::centerOfMass]);
            moment += values[nodes::mass] * centers.back().second;
            total += values[nodes::mass];
        }
    }
    const auto kilograms = [](double mass) { return Text::tr("%1 kg").arg(QString::number(mass, 'g', 4)); };
    if (!(total > 0)) {
        canvas.addCallout(posed.pose[top].origin, Text::tr("No mass"), canvas.textColor(), {});
        return;
    }
    canvas.addCallout(moment / total, Text::tr("Centre of mass"), canvas.textColor(), kilograms(total));
    centers.resize(centers.size() == 1 || centers.size() > mostMarkedMasses ? 0 : centers.size());
    for (const auto& [slot, center] : centers) {
        const NodeId id = posed.rig.id(slot);
        canvas.addLine(center, moment / total,
                       {.color = canvas.frameColor(id), .width = 1, .dashed = true, .onTop = true});
        canvas.addCallout(center, kilograms(posed.scene.node(id).values[nodes::mass]), canvas.frameColor(id), {});
    }
}

} // namespace

extern const OverlayKind centerOfMass{
    {"mass", QT_TRANSLATE_NOOP("Label", "Centre of Mass"), {&node}},
    QT_TRANSLATE_NOOP("Label", "Show the centres of mass of the selection and its descendants, and of them all"),
    drawCentersOfMass,
    nullptr,
    nullptr,
    nullptr,
    2,
};

} // namespace orrery::overlays
