#include "core/kinematics/reach_descent.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <utility>

namespace orrery {

std::optional<double> ReachDescent::step(const ChainValues& from, double damping, ChainValues& to) {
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

double ReachDescent::descend(ChainValues& values, const Weights& weights, double smallestStep, bool givesUpEarly) {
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

} // namespace orrery
