#include "core/kinematics/inverse_kinematics.h"

#include "core/math/decompose.h"

// Otherwise the order of a sum, and so the last bit of a pose, would depend on the processor.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_CPUID
#include <Eigen/Cholesky>
#include <algorithm>
#include <random>
#include <ranges>
#include <utility>

namespace orrery {
namespace {

using ChainValues = std::vector<double>;

Affine moved(Affine frame, const KinematicChain::Link& link, std::span<const double> values) {
    const double value = link.multiplier * values[link.variable] + link.offset;
    if (link.turns) {
        frame.linear = frame.linear * rotationAbout(link.axis, value);
    } else {
        frame.origin += frame.linear * link.axis * value;
    }
    return frame;
}

Vec3 unitOrZero(const Vec3& vector) {
    const double length = magnitude(vector);
    return std::isnormal(length) ? vector / length : Vec3(0);
}

Vec3 partAcross(const Vec3& vector, const Vec3& unit) {
    return vector - glm::dot(vector, unit) * unit;
}

/// Minimises a sum of squares: the miss in position, the miss in direction (axes, aim or pole), and how far the joints
/// are from their start. The last makes one answer the best of the many that a redundant chain has, whatever steps lead
/// to it, which is why it is smooth. Its weight is then taken away by stages, and so is the direction's if need be.
class ReachSolver {
public:
    ReachSolver(const KinematicChain& chain, const ReachGoal& goal, std::span<const double> start)
        : chain_(chain), goal_(goal), count_(int(chain.limits.size())), start_(count_), units_(count_), turns_(count_),
          frames_(chain.links.size()), effects_(chain.links.size()), gradient_(count_), step_(count_),
          hessian_(count_, count_), system_(count_, count_), isHeld_(count_) {
        for (int v = 0; v < count_; ++v) {
            start_[v] = limited(v, v < std::ssize(start) && std::isfinite(start[v]) ? start[v] : 0);
        }
        place(start_);
        measureChain();
    }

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
    static constexpr double usual = 0.1;
    static constexpr double fullTurn = 2 * std::numbers::pi;
    static constexpr int fewJoints = 12;
    static constexpr double met = 1e-22;
    /// The steps at which a descent ends, in radians.
    static constexpr double roughly = 1e-2;
    static constexpr double exactly = 1e-11;

    struct Weights {
        double direction = usual;
        double rest = 0;
        /// How far toward the pole the middle is drawn, as a share of the chain's length.
        double lean = 0;
    };
    /// Of one link on one error. For a link i above j, the error curves by dot(pull of i, velocity of j).
    struct Effect {
        Vec3 slope{0.0};
        Vec3 velocity{0.0};
        Vec3 pull{0.0};
    };

    double limited(int v, double value) const {
        return std::max(chain_.limits[v].minimum, std::min(value, chain_.limits[v].maximum));
    }

    bool isAtLimit(int v, double value) const {
        return value <= chain_.limits[v].minimum || value >= chain_.limits[v].maximum;
    }

    /// Squared.
    double wayFromStart(const ChainValues& values) const {
        double sum = 0;
        for (int v = 0; v < count_; ++v) {
            const double way = (values[v] - start_[v]) / units_[v];
            sum += way * way;
        }
        return sum;
    }

    void place(const ChainValues& values) {
        Affine frame;
        for (std::size_t i = 0; i < frames_.size(); ++i) {
            frame = frames_[i] = moved(frame * chain_.links[i].before, chain_.links[i], values);
        }
        tip_ = frame * chain_.tip;
    }

    /// Lengths count as shares of the chain's own, so that the scene's units do not matter.
    void measureChain() {
        const int links = int(frames_.size());
        std::vector<double> along(links + 1);
        for (int i = 1; i <= links; ++i) {
            along[i] = along[i - 1] + magnitude((i < links ? frames_[i] : tip_).origin - frames_[i - 1].origin);
        }
        length_ = std::isnormal(along.back()) ? along.back() : 1;
        int middle = 0;
        for (int i = 0; i < links; ++i) {
            const KinematicChain::Link& link = chain_.links[i];
            const double rate = link.turns ? glm::radians(1.0) : magnitude(frames_[i].linear * link.axis) / length_;
            if (const double unit = 1 / std::abs(rate * link.multiplier); std::isnormal(unit)) {
                units_[link.variable] = units_[link.variable] > 0 ? std::min(units_[link.variable], unit) : unit;
                turns_[link.variable] |= char(link.turns);
            }
            middle = std::abs(along[i] / length_ - 0.5) < std::abs(along[middle] / length_ - 0.5) - 1e-9 ? i : middle;
        }
        std::ranges::replace(units_, 0.0, 1.0);
        if (goal_.match == ReachMatch::Position && goal_.pole && middle > 0) {
            root_ = frames_[0].origin;
            side_ = unitOrZero(glm::cross(unitOrZero(goal_.position - root_), *goal_.pole - root_));
            toPole_ = unitOrZero(glm::cross(side_, goal_.position - root_));
            middle_ = side_ == Vec3(0) ? 0 : middle;
        }
    }

    double directionCost() const {
        return glm::dot(errors_[1], errors_[1]) + glm::dot(errors_[2], errors_[2]) + glm::dot(errors_[3], errors_[3]);
    }

    double costAt(const ChainValues& values, const Weights& weights) {
        place(values);
        const double weight = std::sqrt(weights.direction);
        errors_[0] = goal_.match == ReachMatch::Aim ? Vec3(0) : (tip_.origin - goal_.position) / length_;
        if (goal_.match == ReachMatch::Pose) {
            axes_ = rigidRotation(tip_.linear).value_or(Mat3(0.0));
            for (int axis = 0; axis < 3; ++axis) {
                errors_[1 + axis] = weight * (axes_[axis] - goal_.axes[axis]);
            }
        } else if (goal_.match == ReachMatch::Aim) {
            axes_[0] = unitOrZero(tip_.linear * goal_.aimAxis);
            axes_[1] = unitOrZero(goal_.position - tip_.origin);
            errors_[1] = axes_[1] == Vec3(0) ? Vec3(0) : weight * (axes_[0] - axes_[1]);
        } else if (middle_) {
            // The way from the half of a plane that holds the root, the goal and the pole.
            const Vec3 bend = (frames_[middle_].origin - root_) / length_;
            const double shortOfLean = glm::dot(bend, toPole_) - weights.lean;
            axes_[0] = shortOfLean < 0 ? toPole_ : Vec3(0);
            errors_[1] = weight * (glm::dot(bend, side_) * side_ + shortOfLean * axes_[0]);
        }
        return glm::dot(errors_[0], errors_[0]) + directionCost() + weights.rest * wayFromStart(values);
    }

    void findEffects(int i, double weight) {
        const KinematicChain::Link& link = chain_.links[i];
        const Affine& frame = frames_[i];
        const Vec3 a = link.axis * link.multiplier * units_[link.variable];
        // How fast each vector below the joint changes. It is a plain cross product only if nothing is stretched.
        Mat3 spin(0.0);
        if (link.turns && std::isnormal(glm::determinant(frame.linear))) {
            const Mat3 cross = Mat3(0, a.z, -a.y, -a.z, 0, a.x, a.y, -a.x, 0) * glm::radians(1.0);
            spin = frame.linear * cross * glm::inverse(frame.linear);
        }
        const auto velocityOf = [&](const Vec3& point) {
            return link.turns ? spin * (point - frame.origin) : frame.linear * a;
        };
        const auto set = [&](int error, const Vec3& slope, const Vec3& velocity) {
            effects_[i][error] = {slope, velocity, errors_[error] * spin};
        };
        const Vec3 velocity = velocityOf(tip_.origin);
        if (goal_.match == ReachMatch::Aim) {
            const Vec3 swing = weight * partAcross(spin * axes_[0], axes_[0]);
            const double range = magnitude(goal_.position - tip_.origin);
            set(1, range > 0 ? swing + weight * partAcross(velocity, axes_[1]) / range : swing, swing);
            return;
        }
        set(0, velocity / length_, velocity / length_);
        if (goal_.match == ReachMatch::Pose) {
            const Vec3 x = spin * axes_[0] * axes_;
            const Vec3 turn = axes_ * Vec3(glm::dot(spin * axes_[1], axes_[2]), -x.z, x.y) * weight;
            for (int axis = 0; axis < 3; ++axis) {
                const Vec3 swing = glm::cross(turn, axes_[axis]);
                set(1 + axis, swing, swing);
            }
        } else if (i <= middle_ && middle_) {
            const Vec3 shift = velocityOf(frames_[middle_].origin) * weight / length_;
            set(1, glm::dot(shift, side_) * side_ + glm::dot(shift, axes_[0]) * axes_[0], shift);
        }
    }

    /// At the values whose cost was taken last.
    void differentiate(const ChainValues& values, const Weights& weights, bool withCurvature) {
        hessian_.setZero();
        for (int v = 0; v < count_; ++v) {
            gradient_[v] = weights.rest * (values[v] - start_[v]) / units_[v];
            hessian_(v, v) = weights.rest;
        }
        const int errors = goal_.match == ReachMatch::Pose ? 4 : goal_.match == ReachMatch::Aim || middle_ ? 2 : 1;
        for (int j = 0; j < std::ssize(effects_); ++j) {
            findEffects(j, std::sqrt(weights.direction));
            const std::array<Effect, 4> below = effects_[j];
            const int v = chain_.links[j].variable;
            for (int e = 0; e < errors; ++e) {
                gradient_[v] += glm::dot(below[e].slope, errors_[e]);
            }
            for (int i = 0; i <= j; ++i) {
                double sum = 0;
                for (int e = 0; e < errors; ++e) {
                    sum += glm::dot(effects_[i][e].slope, below[e].slope);
                    sum += withCurvature ? glm::dot(effects_[i][e].pull, below[e].velocity) : 0;
                }
                hessian_(v, chain_.links[i].variable) += sum;
                hessian_(chain_.links[i].variable, v) += i < j ? sum : 0;
            }
        }
    }

    /// A damped Newton step. A variable that it would take past a limit is held there, and the others make up for it.
    /// It gives the step's size, or nothing if there is too little damping for a step downhill.
    std::optional<double> step(const ChainValues& from, double damping, ChainValues& to) {
        to = from;
        for (int v = 0; v < count_; ++v) {
            isHeld_[v] = gradient_[v] > 0 ? from[v] <= chain_.limits[v].minimum
                                          : gradient_[v] < 0 && from[v] >= chain_.limits[v].maximum;
        }
        double size = 0;
        for (bool holdsMore = true; std::exchange(holdsMore, false);) {
            for (int v = 0; v < count_; ++v) {
                step_[v] = isHeld_[v] ? 0 : -gradient_[v];
                for (int w = 0; w < count_; ++w) {
                    system_(w, v) = (isHeld_[v] || isHeld_[w] ? 0 : hessian_(w, v)) + (v == w ? damping : 0);
                    step_[v] -= !isHeld_[v] && isHeld_[w] ? hessian_(w, v) * (to[w] - from[w]) / units_[w] : 0;
                }
            }
            const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factors(system_);
            if (factors.info() != Eigen::Success) {
                return std::nullopt;
            }
            step_ = factors.solve(step_);
            double turn = 1;
            for (int v = 0; v < count_; ++v) {
                turn = std::max(turn, turns_[v] ? std::abs(step_[v]) : 0);
            }
            for (int v = 0; v < count_; ++v) {
                const double wanted = from[v] + step_[v] / turn * units_[v];
                if (!std::isfinite(wanted)) {
                    return std::nullopt;
                }
                if (!isHeld_[v] && limited(v, wanted) != wanted) {
                    to[v] = limited(v, wanted);
                    isHeld_[v] = holdsMore = true;
                }
                size = std::max(size, std::abs(step_[v]));
            }
            for (int v = 0; v < count_ && !holdsMore; ++v) {
                to[v] += step_[v] / turn * units_[v];
            }
        }
        return size;
    }

    /// Levenberg-Marquardt, to a local minimum, whose cost it gives. While the cost falls fast the goal is likely
    /// within reach, and slopes are enough. After that it takes the curvature too, without which a stretched arm would
    /// wobble.
    double descend(ChainValues& values, const Weights& weights, double smallestStep, bool givesUpEarly = false) {
        double cost = costAt(values, weights);
        double caution = 0.1;
        int slowSteps = 0;
        bool isSlow = false;
        bool hasMoved = true;
        for (int tries = 0; tries < 200 && cost > 1e-31 && std::isfinite(cost) && caution < 1e6; ++tries) {
            if (std::exchange(hasMoved, false)) {
                differentiate(values, weights, isSlow);
            }
            const double damping = caution * std::sqrt(cost) + 1e-14;
            const std::optional<double> size = step(values, damping, trial_);
            const double next = size ? costAt(trial_, weights) : cost;
            // Near a minimum the cost changes by less than its rounding, and the slope still tells.
            if (size && next <= cost + 4e-15 * (cost + std::sqrt(cost))) {
                isSlow = next > 0.5 * cost;
                slowSteps += next > 0.9 * cost;
                cost = next;
                values.swap(trial_);
                caution = std::max(caution / 5, weights.rest > 0 ? 0 : 1e-5);
                hasMoved = true;
            } else {
                caution *= 4;
            }
            // A step may be small only because it is damped.
            const double held = weights.rest > 0 ? 1 + damping / weights.rest : 1;
            if ((size && *size * held < smallestStep) || (givesUpEarly && slowSteps > 2)) {
                break;
            }
        }
        return cost;
    }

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

    const KinematicChain& chain_;
    ReachGoal goal_;
    int count_;
    ChainValues start_;
    /// By variable: how much of it makes a radian, or the chain's length.
    ChainValues units_;
    std::vector<char> turns_;
    double length_ = 1;
    /// The link that is bent toward the pole, or 0.
    int middle_ = 0;
    Vec3 root_{0.0};
    Vec3 side_{0.0};
    Vec3 toPole_{0.0};

    std::vector<Affine> frames_;
    Affine tip_;
    /// A pose's axes; an aim's direction and its target's; or the way to the pole, while the middle is short of it.
    Mat3 axes_{0.0};
    /// The position's, and then the direction's.
    std::array<Vec3, 4> errors_{Vec3(0), Vec3(0), Vec3(0), Vec3(0)};
    std::vector<std::array<Effect, 4>> effects_;
    ChainValues gradient_;
    Eigen::VectorXd step_;
    Eigen::MatrixXd hessian_;
    Eigen::MatrixXd system_;
    std::vector<char> isHeld_;
    ChainValues trial_;
};

} // namespace

Affine KinematicChain::baseFromTip(std::span<const double> values) const {
    Affine frame;
    for (const Link& link : links) {
        frame = moved(frame * link.before, link, values);
    }
    return frame * tip;
}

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
