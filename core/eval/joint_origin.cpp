#include "core/eval/joint_origin.h"

namespace orrery {

Affine originOf(const Evaluator& evaluator, NodeId id, const Moment& moment) {
    const Slot slot = evaluator.rig().slot(id);
    if (evaluator.rig().joints(slot).empty()) {
        return evaluator.parentFromNode(slot, moment).value_or(Affine());
    }
    Affine origin;
    for (const Evaluator::FactorAt& each : evaluator.factorsAt(slot, moment)) {
        origin = each.factor.isFedBy<JointChannel>() ? origin : origin * each.matrix;
    }
    return origin;
}

} // namespace orrery
