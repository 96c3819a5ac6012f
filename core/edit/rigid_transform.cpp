#include "core/edit/rigid_transform.h"

#include "core/animators/animator.h"
#include "core/math/roundoff.h"

namespace orrery {

void applyRigidTransform(Node& node, const Affine& rigid, const Vec3& nearby) {
    const Placement before = node.placement();
    Placement after = before;
    after.position = rigid * before.position;
    if (rigid.linear != Mat3(1.0)) {
        after.rotation = eulerAngles(rigid.linear * eulerRotation(before.rotation, before.order), before.order, nearby);
    }
    node.setPlacement(withoutRoundoff(after, before));
    for (Record& animator : node.animators) {
        if (const auto transform = kindOfAnimator(animator).transform) {
            transform(animator, rigid, before.order);
        }
    }
}

std::optional<std::vector<ValueEdit>> editsForRigidTransform(const Node& node, const Affine& map) {
    if (!isNearly(map, {rigidRotation(map.linear).value_or(Mat3(1.0)), map.origin})) {
        return std::nullopt;
    }
    Node moved = node;
    applyRigidTransform(moved, map, node.values[nodes::rotation]);
    std::vector<ValueEdit> edits;
    const auto addAll = [&](const Address& address, const Record& record, const Record& before) {
        for (const Property* property : record.schema().properties) {
            if (!record.isInitial(*property) || !before.isInitial(*property) || property->type == ValueType::Vector) {
                edits.push_back({address, property, record.value(*property)});
            }
        }
    };
    addAll({node.id}, moved.values, node.values);
    for (int index = 0; index < std::ssize(moved.animators); ++index) {
        addAll({node.id, Part::Animator, index}, moved.animators[index], node.animators[index]);
    }
    return edits;
}

bool hasValidValues(const Node& node) {
    const auto passes = [](const Record& record) {
        return std::ranges::all_of(record.schema().properties, [&](const Property* property) {
            return record.isInitial(*property) || property->check(record.value(*property), &record);
        });
    };
    return passes(node.values) && std::ranges::all_of(node.animators, passes);
}

} // namespace orrery
