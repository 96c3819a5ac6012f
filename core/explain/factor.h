#pragma once

#include "core/eval/rig.h"

namespace orrery {

/// One matrix of a product, with where it comes from.
struct Factor {
    enum class Kind { Translate, Rotate, Shear, Scale, Other };

    static Factor translation(const Vec3& shift);
    static Factor rotation(const Vec3& unitDirection, double degrees);
    static Factor shear(const Vec3& leans);
    static Factor scale(const Vec3& factors);

    /// "T(3, 0, -3)" or "Ry(-60)". It does not say that it is an inverse.
    QString term(AngleUnit angles) const;
    /// The same, with this after it if it is an inverse.
    QString label(AngleUnit angles, const char* inverseMark = "^-1") const {
        return term(angles) + (isInverse ? inverseMark : "");
    }
    /// "attach position" or "animator 1, Linear"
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
    const char* name = "";
};

/// Leftmost first. None is the identity.
using Factors = std::vector<Factor>;

Affine productOf(std::span<const Factor> factors);

/// The same when only so many of them have acted, from the right. With a fraction, the next one is on its way.
Affine productSoFar(std::span<const Factor> factors, double step);

} // namespace orrery
