#pragma once

#include "core/kinematics/inverse_kinematics.h"

// Otherwise the order of a sum, and so the last bit of a pose, would depend on the processor.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_CPUID
#include <Eigen/Core>

namespace orrery {

using ChainValues = std::vector<double>;

/// Minimises a sum of squares: the miss in position, the miss in direction (axes, aim or pole), and how far the joints
/// are from their start. The last makes one answer the best of the many that a redundant chain has, whatever steps lead
/// to it, which is why it is smooth.
class ReachDescent {
public:
    ReachDescent(const KinematicChain& chain, const ReachGoal& goal, std::span<const double> start);

protected:
    static constexpr double usual = 0.1;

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

    static Vec3 unitOrZero(const Vec3& vector) {
        const double length = magnitude(vector);
        return std::isnormal(length) ? vector / length : Vec3(0);
    }

    double limited(int v, double value) const {
        return std::max(chain_.limits[v].minimum, std::min(value, chain_.limits[v].maximum));
    }

    bool isAtLimit(int v, double value) const {
        return value <= chain_.limits[v].minimum || value >= chain_.limits[v].maximum;
    }

    /// Squared.
    double wayFromStart(const ChainValues& values) const;
    void place(const ChainValues& values);
    double costAt(const ChainValues& values, const Weights& weights);
    /// These two are at the values whose cost was taken last.
    double directionCost() const;
    void findEffects(int i, double weight);
    /// Levenberg-Marquardt, to a local minimum, whose cost it gives. While the cost falls fast the goal is likely
    /// within reach, and slopes are enough. After that it takes the curvature too, without which a stretched arm would
    /// wobble.
    double descend(ChainValues& values, const Weights& weights, double smallestStep, bool givesUpEarly = false);

    const KinematicChain& chain_;
    ReachGoal goal_;
    int count_;
    ChainValues start_;
    /// By variable: how much of it makes a radian, or the chain's length.
    ChainValues units_;
    std::vector<char> turns_;
    /// The link that is bent toward the pole, or 0.
    int middle_ = 0;
    std::vector<Affine> frames_;
    Affine tip_;
    std::vector<std::array<Effect, 4>> effects_;

private:
    /// Lengths count as shares of the chain's own, so that the scene's units do not matter.
    void measureChain();
    /// At the values whose cost was taken last.
    void differentiate(const ChainValues& values, const Weights& weights, bool withCurvature);
    /// A damped Newton step. A variable that it would take past a limit is held there, and the others make up for it.
    /// It gives the step's size, or nothing if there is too little damping for a step downhill.
    std::optional<double> step(const ChainValues& from, double damping, ChainValues& to);

    double length_ = 1;
    Vec3 root_{0.0};
    Vec3 side_{0.0};
    Vec3 toPole_{0.0};
    /// A pose's axes; an aim's direction and its target's; or the way to the pole, while the middle is short of it.
    Mat3 axes_{0.0};
    /// The position's, and then the direction's.
    std::array<Vec3, 4> errors_{Vec3(0), Vec3(0), Vec3(0), Vec3(0)};
    ChainValues gradient_;
    Eigen::VectorXd step_;
    Eigen::MatrixXd hessian_;
    Eigen::MatrixXd system_;
    std::vector<char> isHeld_;
    ChainValues trial_;
};

} // namespace orrery
