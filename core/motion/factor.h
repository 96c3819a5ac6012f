#pragma once

#include "core/math/decompose.h"
#include "core/motion/channel.h"

namespace orrery {

/// One matrix of the product that takes a node's frame to its parent's.
struct Factor {
    /// Its place in the product, from left to right.
    enum class Role : std::uint8_t { Constraint, InParent, Position, Rotation, InOwn, Shear, Scale, AfterScale };

    enum class Type : std::uint8_t {
        /// By one number: along `axis`, in degrees about `axis` through `center`, or on the axes that `axis` names.
        Slide,
        Turn,
        AxisScale,
        /// By a vector.
        Translation,
        Shear,
        Scale,
        Quaternion,
        /// Given whole.
        Matrix,
    };

    /// A channel of one number has it in x. A formula with no finite value gives the identity.
    Affine matrixFor(const glm::dvec4& value) const;
    Affine matrixFor(double amount) const { return matrixFor({amount, 0, 0, 0}); }
    /// For a constant channel.
    Affine constantMatrix() const { return matrixFor({std::get<ConstantChannel>(channel).value, 0}); }
    /// For a constant, keyframes or a recorded edge.
    glm::dvec4 ownValue(double seconds) const;
    bool hasOwnValue() const {
        return isFedBy<ConstantChannel>() || isFedBy<KeyframeChannel>() || isFedBy<RecordedChannel>();
    }
    /// Its value comes of what its animator's constraint measures.
    bool isMeasured() const;

    template <class SomeChannel>
    bool isFedBy() const {
        return std::holds_alternative<SomeChannel>(channel);
    }

    Role role;
    Type type;
    /// The index of the node's animator that gives it, or -1 for the node's own values.
    int animator = -1;
    /// The field that says most about it.
    const Property* property = nullptr;
    Channel channel;
    KeyboardControl clock = {};
    Vec3 axis{0.0};
    Vec3 center{0.0};
};

/// Leftmost first, and so in the order of their roles.
using Factors = std::vector<Factor>;

/// Appends the constant factors of T * R * H * S, apart from those that are the identity.
void addPlacement(Factors& factors, const Placement& placement);
Factors factorsOf(const Placement& placement);

/// Those with the roles from `first` to `last`.
std::span<const Factor> withRoles(std::span<const Factor> factors, Factor::Role first, Factor::Role last);

std::span<const Factor> withoutConstraints(std::span<const Factor> factors);
/// The first few, up to the last that has a say in where the origin is.
std::span<const Factor> thatMoveTheOrigin(std::span<const Factor> factors);

/// The product of a node's factors, or of a run of them. It grows outward from the rotation, and takes H * S as one.
/// That grouping decides the last bit of every pose, and so the whole course of a scene with collisions.
template <class MatrixOf>
Affine productOf(std::span<const Factor> factors, MatrixOf matrixOf) {
    const auto middle = std::ranges::upper_bound(factors, Factor::Role::Rotation, {}, &Factor::role);
    Affine product;
    for (auto factor = middle; factor != factors.begin(); --factor) {
        product = factor == middle ? matrixOf(factor[-1]) : matrixOf(factor[-1]) * product;
    }
    for (auto factor = middle; factor != factors.end(); ++factor) {
        Affine matrix = matrixOf(*factor);
        if (factor->role == Factor::Role::Shear && factor + 1 != factors.end() &&
            factor[1].role == Factor::Role::Scale) {
            matrix = matrix * matrixOf(*++factor);
        }
        product = product * matrix;
    }
    return product;
}

} // namespace orrery
