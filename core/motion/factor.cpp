#include "core/motion/factor.h"

#include "core/scene/node.h"

namespace orrery {

Affine Factor::matrixFor(const glm::dvec4& value) const {
    if (isFedBy<FormulaChannel>() && !std::isfinite(value.x)) {
        return {};
    }
    switch (type) {
    case Type::Slide:
        return {.origin = axis * value.x};
    case Type::Turn: {
        const Mat3 turn = rotationAbout(axis, value.x);
        return {turn, center - turn * center};
    }
    case Type::AxisScale:
        return {scaling(glm::mix(Vec3(value.x), Vec3(1), glm::equal(axis, Vec3(0))))};
    case Type::Translation:
        return {.origin = value};
    case Type::Shear:
        return {shearing(value)};
    case Type::Scale:
        return {scaling(value)};
    case Type::Quaternion:
        return {rotationOf(value)};
    case Type::Matrix:
        break;
    }
    return {};
}

glm::dvec4 Factor::ownValue(double seconds) const {
    if (const auto* recorded = std::get_if<RecordedChannel>(&channel)) {
        return type == Type::Quaternion ? recorded->track->rotationAt(seconds)
                                        : glm::dvec4(recorded->track->positionAt(seconds), 0);
    }
    const auto* keyframes = std::get_if<KeyframeChannel>(&channel);
    if (!keyframes) {
        return {std::get<ConstantChannel>(channel).value, 0};
    }
    const glm::dvec4 value = keyframes->curve->at(seconds);
    return keyframes->component ? glm::dvec4(value[*keyframes->component], 0, 0, 0) : value;
}

bool Factor::isMeasured() const {
    const auto* formula = std::get_if<FormulaChannel>(&channel);
    return formula ? !formula->inputs.isEmpty() : isFedBy<MeasuredChannel>();
}

void addPlacement(Factors& factors, const Placement& placement) {
    using Role = Factor::Role;
    using Type = Factor::Type;
    const auto add = [&](Role role, Type type, const Property& property, const Vec3& value,
                         const Vec3& axis = Vec3(0)) {
        if (value != Vec3(type == Type::Scale ? 1 : 0)) {
            factors.push_back(
                {.role = role, .type = type, .property = &property, .channel = ConstantChannel{value}, .axis = axis});
        }
    };
    add(Role::Position, Type::Translation, nodes::position, placement.position);
    const std::array<int, 3> axes = axesOf(placement.order);
    for (const int axis : {axes[2], axes[1], axes[0]}) {
        add(Role::Rotation, Type::Turn, nodes::rotation, {placement.rotation[axis], 0, 0}, unitAxis(axis));
    }
    add(Role::Shear, Type::Shear, nodes::shear, placement.shear);
    add(Role::Scale, Type::Scale, nodes::scale, placement.scale);
}

Factors factorsOf(const Placement& placement) {
    Factors factors;
    addPlacement(factors, placement);
    return factors;
}

std::span<const Factor> withRoles(std::span<const Factor> factors, Factor::Role first, Factor::Role last) {
    return {std::ranges::lower_bound(factors, first, {}, &Factor::role),
            std::ranges::upper_bound(factors, last, {}, &Factor::role)};
}

std::span<const Factor> withoutConstraints(std::span<const Factor> factors) {
    while (!factors.empty() && factors.front().role == Factor::Role::Constraint) {
        factors = factors.subspan(1);
    }
    return factors;
}

std::span<const Factor> thatMoveTheOrigin(std::span<const Factor> factors) {
    const auto shifts = [](const Factor& factor) {
        return factor.type == Factor::Type::Slide || factor.type == Factor::Type::Translation ||
               (factor.type == Factor::Type::Turn && factor.center != Vec3(0));
    };
    while (!factors.empty() && !shifts(factors.back())) {
        factors = factors.first(factors.size() - 1);
    }
    return factors;
}

} // namespace orrery
