#include "core/edit/rigid_transform.h"

#include "core/animators/keyframes.h"
#include "core/animators/wave.h"
#include "core/math/roundoff.h"

#include <glm/gtc/quaternion.hpp>

namespace orrery {

namespace {

void transformKeyframes(Record& track, const Affine& rigid) {
    const KeyframeTarget keyed = track[keyframes::property];
    const std::size_t width = keyframes::widthOf(keyed);
    const Numbers old = track[keyframes::values];
    const bool hasTangents = keyframes::hasTangents(track);
    std::vector<double> numbers(old.all().begin(), old.all().end());
    for (std::size_t row = 0; keyed != KeyframeTarget::Scale && row < numbers.size() / width; ++row) {
        double* at = &numbers[row * width];
        const Vec3 vector(at[0], at[1], at[2]);
        if (keyed == KeyframeTarget::Position) {
            const Vec3 moved = hasTangents && row % 3 != 1 ? rigid.linear * vector : rigid * vector;
            std::ranges::copy(std::array{moved.x, moved.y, moved.z}, at);
        } else {
            const glm::dquat turned = glm::quat_cast(rigid.linear) * glm::dquat(at[3], vector);
            std::ranges::copy(std::array{turned.x, turned.y, turned.z, turned.w}, at);
        }
    }
    track.set(keyframes::values, Numbers(numbers, static_cast<int>(width)));
}

} // namespace

void applyRigidTransform(Node& node, const Affine& rigid, const Vec3& nearby) {
    const Placement before = node.placement();
    Placement after = before;
    after.position = rigid * before.position;
    if (rigid.linear != Mat3(1.0)) {
        after.rotation = eulerAngles(rigid.linear * eulerRotation(before.rotation, before.order), before.order, nearby);
    }
    node.setPlacement(withoutRoundoff(after, before));
    for (Record& animator : node.animators) {
        if (&animator.schema() == &keyframes::kind) {
            transformKeyframes(animator, rigid);
        }
        if (actsInParent(animator)) {
            animator.set(waves::axis, withoutRoundoff(rigid.linear * animator[waves::axis], animator[waves::axis]));
            if (animator[waves::channel] == Channel::Rotate) {
                animator.set(waves::center, withoutRoundoff(rigid * animator[waves::center], animator[waves::center]));
            }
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
    const auto addAll = [&](const Address& address, const Record& record) {
        for (const Property* property : record.schema().properties) {
            if (!record.isInitial(*property) || property->type == ValueType::Vector) {
                edits.push_back({address, property, record.value(*property)});
            }
        }
    };
    addAll({node.id}, moved.values);
    for (int index = 0; index < std::ssize(moved.animators); ++index) {
        addAll({node.id, Part::Animator, index}, moved.animators[index]);
    }
    return edits;
}

bool hasValidValues(const Node& node) {
    const auto passes = [](const Record& record) {
        return std::ranges::all_of(record.schema().properties, [&](const Property* property) {
            return record.isInitial(*property) || property->check(record.value(*property));
        });
    };
    return passes(node.values) && std::ranges::all_of(node.animators, passes);
}

} // namespace orrery
