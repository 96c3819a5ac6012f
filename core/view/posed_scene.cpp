#include "core/view/posed_scene.h"

namespace orrery {

bool PosedScene::showsAsAxes(Slot slot) const {
    const Mat3& axes = pose[slot].linear;
    return table.shapes(slot).empty() || (axes[0] == Vec3(0)) + (axes[1] == Vec3(0)) + (axes[2] == Vec3(0)) > 1;
}

Affine PosedScene::placementFrame(Slot slot) const {
    const std::optional<Affine> worldFromFrame = evaluator.placementFrame(slot, moment);
    return worldFromFrame ? pose[worldSlot] * *worldFromFrame : pose[rig.parent(slot)];
}

std::optional<HeldView> PosedScene::viewHeldFor(Slot dragged) const {
    const Slot anchor = evaluator.carrier(dragged, moment);
    return evaluator.isCarriedBy(frame, dragged, moment) ? std::optional(HeldView{rig.id(anchor), pose[anchor]})
                                                         : std::nullopt;
}

Result<PosedScene> posedSceneOf(const CompiledScene& compiled, const PaneState& pane, const Moment& moment,
                                const std::optional<HeldView>& held) {
    const Evaluator& evaluator = compiled.evaluator();
    const Rig& rig = evaluator.rig();
    const ShapeTable& table = compiled.shapes();
    const Slot frame = rig.slot(pane.frame(compiled.scene()));
    auto pose = evaluator.poseIn(held ? held->anchor : rig.id(frame), moment);
    if (!pose) {
        return failure(pose.error().message(compiled.scene(), moment));
    }

    if (held) {
        pose = pose->seenThrough(held->paneFromAnchor);
    }
    const Isolation isolation = frame == worldSlot ? Isolation::Off : pane.options[panes::isolate];
    const Slot first = isolation == Isolation::Off ? worldSlot + 1 : frame;
    Slot end = isolation == Isolation::Off ? rig.size() : rig.subtreeEnd(frame);
    if (isolation == Isolation::Alone) {
        end = frame + 1;
    }
    std::vector<Slot> shown;
    shown.reserve(end - first);
    for (Slot slot = first; slot < end; slot = table.isVisible(slot) ? slot + 1 : rig.subtreeEnd(slot)) {
        if (table.isVisible(slot) && pose->rows(slot).isFinite()) {
            shown.push_back(slot);
        }
    }
    return PosedScene{.scene = compiled.scene(),
                      .evaluator = evaluator,
                      .rig = rig,
                      .table = table,
                      .moment = moment,
                      .frame = frame,
                      .isolated = isolation != Isolation::Off,
                      .pose = std::move(*pose),
                      .bent = evaluator.bentShapes(table, moment),
                      .shown = std::move(shown)};
}

} // namespace orrery
