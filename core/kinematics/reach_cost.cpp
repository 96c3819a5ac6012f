#include "core/kinematics/reach_descent.h"
#include "core/math/decompose.h"

#include <algorithm>

namespace orrery {
namespace {

Affine moved(Affine frame, const KinematicChain::Link& link, std::span<const double> values) {
    const double value = link.multiplier * values[link.variable] + link.offset;
    if (link.turns) {
        frame.linear = frame.linear * rotationAbout(link.axis, value);
    } else {
        frame.origin += frame.linear * link.axis * value;
    }
    return frame;
}

Vec3 partAcross(const Vec3& vector, const Vec3& unit) {
    return vector - glm::dot(vector, unit) * unit;
}

} // namespace

Affine KinematicChain::baseFromTip(std::span<const double> values) const {
    Affine frame;
    for (const Link& link : links) {
        frame = moved(frame * link.before, link, values);
    }
    return frame * tip;
}

ReachDescent::ReachDescent(const KinematicChain& chain, const ReachGoal& goal, std::span<const double> start)
    : chain_(chain), goal_(goal), count_(int(chain.limits.size())), start_(count_), units_(count_), turns_(count_),
      frames_(chain.links.size()), effects_(chain.links.size()), gradient_(count_), step_(count_),
      hessian_(count_, count_), system_(count_, count_), isHeld_(count_) {
    for (int v = 0; v < count_; ++v) {
        start_[v] = limited(v, v < std::ssize(start) && std::isfinite(start[v]) ? start[v] : 0);
    }
    place(start_);
    measureChain();
}

double ReachDescent::wayFromStart(const ChainValues& values) const {
    double sum = 0;
    for (int v = 0; v < count_; ++v) {
        const double way = (values[v] - start_[v]) / units_[v];
        sum += way * way;
    }
    return sum;
}

void ReachDescent::place(const ChainValues& values) {
    Affine frame;
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        frame = frames_[i] = moved(frame * chain_.links[i].before, chain_.links[i], values);
    }
    tip_ = frame * chain_.tip;
}

void ReachDescent::measureChain() {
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

double ReachDescent::directionCost() const {
    return glm::dot(errors_[1], errors_[1]) + glm::dot(errors_[2], errors_[2]) + glm::dot(errors_[3], errors_[3]);
}

double ReachDescent::costAt(const ChainValues& values, const Weights& weights) {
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

void ReachDescent::findEffects(int i, double weight) {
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

void ReachDescent::differentiate(const ChainValues& values, const Weights& weights, bool withCurvature) {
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

} // namespace orrery
