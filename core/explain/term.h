#pragma once

#include "core/animators/wave.h"

namespace orrery {

/// One matrix of a product as it is written at one moment, with where it comes from. A factor of a node makes up to
/// three of these.
struct Term {
    enum class Kind { Translate, Rotate, Shear, Scale, Other };

    static Term translation(const Vec3& shift);
    static Term rotation(const Vec3& unitDirection, double degrees);
    static Term shear(const Vec3& leans);
    static Term scale(const Vec3& factors);

    /// "T(3, 0, -3)" or "Ry(-60)". It does not say that it is an inverse.
    QString symbol(AngleUnit angles) const;
    /// The same, with this after it if it is an inverse.
    QString label(AngleUnit angles, const char* inverseMark = "^-1") const {
        return symbol(angles) + (isInverse ? inverseMark : "");
    }
    /// "attach position", "animator 1, Linear" or "joint \"elbow\""
    QString source(const Scene& scene) const;
    /// The identity at 0 and the whole of it at 1, by the path that it names.
    Affine partly(double share) const;

    Kind kind;
    /// A shift, an axis, three leans or three factors.
    Vec3 vector;
    double degrees = 0;
    /// If this is an inverse, it has been inverted already.
    Affine matrix = {};
    bool isInverse = false;
    Address address = {};
    const Property* property = nullptr;
    /// For the kind Other.
    QString name = {};
    /// What more there is to say of its source.
    QString detail = {};
};

/// Leftmost first. None is the identity.
using Terms = std::vector<Term>;

Affine productOf(std::span<const Term> terms);

/// The same when only so many of them have acted, from the right. With a fraction, the next one is on its way.
Affine productSoFar(std::span<const Term> terms, double step);

} // namespace orrery
