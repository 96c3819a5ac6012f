#include "core/kinematics/inverse_kinematics.h"

#include "core/kinematics/reach_descent.h"

#include <algorithm>
#include <random>
#include <ranges>

namespace orrery {
namespace {

/// Chooses where descents start, and takes away by stages the weight of staying near the start, and that of the
/// direction if need be.
class ReachSolver : ReachDescent {
public:
    using ReachDescent::ReachDescent;

    /// Position and direction together.
    ChainValues approach() {
        ChainValues values = start_;
        if (middle_) {
            descend(values, {.direction = 10, .rest = 1e-2, .lean = 0.25}, roughly);
        } else if (goal_.match == ReachMatch::Position && count_ > 1 && count_ <= fewJoints && !frames_.empty()) {
            bendInPlace(values);
        }
        double cost = settle(values, usual);
        // An arm that starts against a limit may twist itself round that, where leaving it is the shorter way.
        if (goal_.match == ReachMatch::Pose &&
            std::ranges::any_of(std::views::iota(0, count_), [this](int v) { return isAtLimit(v, start_[v]); })) {
            ChainValues other = nudged(start_, 1);
            if (settle(other, usual) < met && (cost >= met || wayFromStart(other) < 0.99 * wayFromStart(values))) {
                return other;
            }
        }
        // A straight chain, or one that faces right away, has no slope to follow.
        for (int attempt = 0, attempts = 2; attempt < attempts && cost >= met; ++attempt) {
            const double side = attempt % 2 == 0 ? 1 : -1;
            ChainValues other = nudged(values, side);
            if (middle_) {
                // Held so lightly, a knee that faces away swings round to the pole, and does not just straighten.
                descend(other, {.direction = side > 0 ? 1e-3 : 1e-6, .lean = 0.05}, 1e-6);
            }
            if (const double lower = descend(other, {}, exactly); lower < cost * (1 - 1e-6)) {
                values = other;
                cost = lower;
                attempts = 3;
                if (settle(other, usual) < lower * (1 + 1e-6) + met) {
                    values = other;
                }
            }
        }
        return values;
    }

    /// The best of up to `tries` quick descents from the start, from beside it, and from all over the limits.
    ChainValues search(int tries) {
        ChainValues values = start_;
        ChainValues best = start_;
        double lowest = std::numeric_limits<double>::infinity();
        std::minstd_rand random;
        for (int attempt = 0; attempt < tries; ++attempt) {
            for (int v = 0; v < count_ && attempt > 1; ++v) {
                const double span = turns_[v] ? fullTurn * units_[v] : 4 * units_[v];
                const double high = limited(v, limited(v, start_[v] - span / 2) + span);
                values[v] = std::lerp(limited(v, high - span), high, double(random()) / std::minstd_rand::max());
            }
            values = attempt == 1 ? nudged(values, 1) : values;
            const double cost = descend(values, {}, exactly, true);
            if (cost < 1e-9 && solution(values).isReached) {
                return values;
            }
            if (cost < lowest * (1 - 1e-6)) {
                lowest = cost;
                best = values;
            }
        }
        return best;
    }

    /// Takes off the whole turns that the way there has added, where the limits allow it.
    ChainValues unwound(ChainValues values) const {
        for (int v = 0; v < count_; ++v) {
            const double nearest = start_[v] + std::remainder(values[v] - start_[v], 360.0);
            const auto repeats = [v](const KinematicChain::Link& link) {
                return link.variable != v || (link.turns && link.multiplier == std::round(link.multiplier));
            };
            if (std::abs(values[v] - start_[v]) > 180 + 1e-6 && limited(v, nearest) == nearest &&
                std::ranges::all_of(chain_.links, repeats)) {
                values[v] = nearest;
            }
        }
        return values;
    }

    ChainValues withPositionFirst(ChainValues values) {
        costAt(values, {});
        if (goal_.match != ReachMatch::Aim && directionCost() >= met) {
            descend(values, {.direction = 1e-2, .rest = 1e-5}, roughly);
            settle(values, 1e-4);
            descend(values, {.direction = 1e-6}, exactly);
            descend(values, {.direction = 0}, exactly);
        }
        return values;
    }

    ReachSolution solution(ChainValues values) {
        values = unwound(std::move(values));
        for (int v = 0; v < count_; ++v) {
            values[v] = std::abs(values[v] - start_[v]) < 1e-12 * units_[v] ? start_[v] : values[v];
        }
        costAt(values, {.direction = 1});
        const double miss = goal_.match == ReachMatch::Aim ? 0 : magnitude(tip_.origin - goal_.position);
        const double halfSine = std::sqrt(directionCost() / (goal_.match == ReachMatch::Pose ? 8 : 4));
        const double angle = goal_.match == ReachMatch::Position ? 0 : 2 * std::asin(halfSine < 1 ? halfSine : 1);
        const double distance = std::isfinite(miss) ? miss : std::numeric_limits<double>::max();
        return {std::move(values), distance, glm::degrees(angle), distance <= 1e-6 && angle <= 1e-6};
    }

private:
    static constexpr double fullTurn = 2 * std::numbers::pi;
    static constexpr int fewJoints = 12;
    static constexpr double met = 1e-22;
    /// The steps at which a descent ends, in radians.
    static constexpr double roughly = 1e-2;
    static constexpr double exactly = 1e-11;

    /// Takes the tip to the goal's distance before it swings there, so that a knee keeps the side to which it is bent.
    void bendInPlace(ChainValues& values) {
        place(values);
        const Vec3 goal = goal_.position;
        const Vec3 root = frames_[0].origin;
        goal_.position = root + unitOrZero(tip_.origin - root) * magnitude(goal - root);
        if (const double before = costAt(values, {}); descend(values, {}, roughly) > 0.99 * before) {
            values = nudged(values, 1);
            descend(values, {}, 1e-4);
        }
        goal_.position = goal;
    }

    double settle(ChainValues& values, double direction) {
        const double scale = direction / usual;
        if (count_ > fewJoints) {
            // Among so many ways to bend, only a firm hold finds the least quickly.
            descend(values, {direction, 1e-2 * scale, 0.05}, roughly);
        }
        descend(values, {direction, 1e-4 * scale, 0.05}, roughly);
        descend(values, {direction, 1e-6 * scale, 0.05}, 1e-7);
        return descend(values, {direction}, exactly);
    }

    /// Each hinge that has an effect is bent a little: the way that it has more room, or the other. One at a limit may
    /// have to go well clear of it, as an elbow that is bent back past straight does, or go on from its
    /// other limit. An aim is turned about.
    ChainValues nudged(ChainValues values, double side) {
        costAt(values, {});
        std::vector<char> hasEffect(count_);
        for (int i = 0; i < std::ssize(effects_); ++i) {
            findEffects(i, 1);
            for (const Effect& effect : effects_[i]) {
                hasEffect[chain_.links[i].variable] |= char(magnitude(effect.slope) > 1e-6);
            }
        }
        for (int v = 0; v < count_ && !chain_.links.empty(); ++v) {
            const auto [minimum, maximum] = chain_.limits[v];
            const double range = (maximum - minimum) / units_[v];
            const bool turnsAbout = goal_.match == ReachMatch::Aim && v == chain_.links[0].variable;
            double turn = turnsAbout ? 3 : hasEffect[v] ? std::min(0.2, 1.0 / count_) : 0;
            if (turn == 0 || !isAtLimit(v, values[v])) {
                turn *= side;
            } else if (side > 0) {
                turn = turnsAbout || (std::isfinite(range) && range > 6.28) ? fullTurn : std::min(1.5, range / 2);
            }
            turn *= maximum - values[v] >= values[v] - minimum ? 1 : -1;
            values[v] = limited(v, values[v] + (turns_[v] ? turn * units_[v] : 0));
        }
        return values;
    }
};

} // namespace

ReachSolution solveReach(const KinematicChain& chain, const ReachGoal& goal, std::span<const double> start) {
    ReachSolver solver(chain, goal, start);
    return solver.solution(solver.withPositionFirst(solver.approach()));
}

ReachSolution solveReachWithRestarts(const KinematicChain& chain, const ReachGoal& goal,
                                     std::span<const double> start) {
    ReachSolver solver(chain, goal, start);
    const ChainValues best = solver.search(300);
    ReachSolution found = solver.solution(best);
    found = found.isReached ? found : solver.solution(solver.withPositionFirst(best));
    if (found.isReached) {
        return found;
    }
    const ReachSolution own = solveReach(chain, goal, start);
    const bool isNearer =
        std::abs(found.distance - own.distance) > 1e-6 ? found.distance < own.distance : found.angle < own.angle - 1e-3;
    return isNearer ? found : own;
}

} // namespace orrery
