#include "core/explain/motion.h"

namespace orrery {

std::optional<Affine> Motion::at(double tick) const {
    const auto matrix = evaluator.transform(node, frame, Moment::atTick(tick, fps));
    return matrix ? std::optional(*matrix) : std::nullopt;
}

std::optional<Vec3> Motion::velocityAt(double tick) const {
    constexpr double nudge = 1.0 / 1024;
    const double first =
        evaluator.rig().isStepped() ? std::max(0.0, std::floor(tick) - 1) : std::max(0.0, tick - nudge);
    const double last = first + (evaluator.rig().isStepped() ? 1 : 2 * nudge);
    const std::optional<Affine> from = at(first);
    const std::optional<Affine> to = at(last);
    return from && to ? std::optional((to->origin - from->origin) * (fps / (last - first))) : std::nullopt;
}

Separation::Separation(const Affine& first, const Affine& second) : distance(magnitude(second.origin - first.origin)) {
    if (const auto a = rigidRotation(first.linear), b = rigidRotation(second.linear); a && b) {
        const glm::dvec4 turn = quaternionOf(glm::transpose(*a) * *b);
        turnDegrees = glm::degrees(2 * std::atan2(magnitude(Vec3(turn)), turn.w));
    }
    if (std::min(magnitude(first.origin), magnitude(second.origin)) > 1e-12 * distance) {
        bearingDegrees = glm::degrees(
            std::atan2(magnitude(glm::cross(first.origin, second.origin)), glm::dot(first.origin, second.origin)));
    }
}

double Motion::farthestAhead() const {
    constexpr double stepBudget = 600'000;
    return std::min(std::floor(evaluator.ticksWithin(stepBudget)), 1e15);
}

} // namespace orrery
