#include "core/edit/carry.h"

#include "core/animators/wave.h"
#include "core/math/tidy.h"

namespace orrery {

void carry(Node& node, const Affine& rigid, const Vec3& near) {
    const Placement before = node.placement();
    Placement after = before;
    after.position = rigid * before.position;
    if (rigid.linear != Mat3(1.0)) {
        after.rotation = eulerAngles(rigid.linear * eulerRotation(before.rotation, before.order), before.order, near);
    }
    node.setPlacement(tidied(after, before));
    for (Record& animator : node.animators) {
        if (actsInParent(animator)) {
            animator.set(waves::axis, tidied(rigid.linear * animator[waves::axis], animator[waves::axis]));
            if (animator[waves::channel] == Channel::Rotate) {
                animator.set(waves::center, tidied(rigid * animator[waves::center], animator[waves::center]));
            }
        }
    }
}

bool isSound(const Node& node) {
    const auto passes = [](const Record& record) {
        return std::ranges::all_of(record.schema().properties, [&](const Property* property) {
            return record.isInitial(*property) || property->check(record.value(*property));
        });
    };
    return passes(node.values) && std::ranges::all_of(node.animators, passes);
}

} // namespace orrery
