#include "core/explain/motion.h"

namespace orrery {
namespace {

/// The two frames between which a speed is measured.
std::pair<double, double> spanAbout(const Motion& motion, double tick) {
    constexpr double nudge = 1.0 / 1024;
    if (motion.evaluator.rig().isStepped()) {
        return {std::max(0.0, std::floor(tick) - 1), std::max(1.0, std::floor(tick))};
    }
    // The last frame itself may already be the first of the next round.
    const double first =
        std::max(0.0, tick <= motion.lastTick ? std::min(tick - nudge, motion.lastTick - 3 * nudge) : tick - nudge);
    return {first, first + 2 * nudge};
}

} // namespace

std::optional<Affine> Motion::at(double tick) const {
    const auto matrix = evaluator.transform(node, frame, Moment::atTick(tick, fps));
    return matrix ? std::optional(*matrix) : std::nullopt;
}

std::optional<Vec3> Motion::velocityAt(double tick) const {
    const auto [first, last] = spanAbout(*this, tick);
    const std::optional<Affine> from = at(first);
    const std::optional<Affine> to = at(last);
    return from && to ? std::optional((to->origin - from->origin) * (fps / (last - first))) : std::nullopt;
}

Motion::Speeds Motion::speedsAt(double tick) const {
    const auto [first, last] = spanAbout(*this, tick);
    const double middle = evaluator.rig().isStepped() ? first : (first + last) / 2;
    const std::array matrices{at(first), at(middle), at(last)};
    if (std::ranges::count(matrices, false, &std::optional<Affine>::has_value) > 0) {
        return {NAN, NAN};
    }
    const Separation before(*matrices[0], *matrices[1]);
    const Separation after(*matrices[1], *matrices[2]);
    const double perSecond = fps / (last - first);
    return {(before.distance + after.distance) * perSecond,
            (before.turnDegrees.value_or(NAN) + after.turnDegrees.value_or(NAN)) * perSecond};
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
