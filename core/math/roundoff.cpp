#include "core/math/roundoff.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

Vec3 tidiedEach(const Vec3& value, const Vec3& before, const Vec3& typical) {
    return {withoutRoundoff(value.x, before.x, typical.x), withoutRoundoff(value.y, before.y, typical.y),
            withoutRoundoff(value.z, before.z, typical.z)};
}

} // namespace

double roundedBelow(double value, double coarsest) {
    const double exponent = std::floor(std::log10(coarsest));
    // Powers of ten up to this are exact, which makes the result the same double as the typed decimal.
    if (!(std::abs(exponent) <= 22)) {
        return value;
    }
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

double withoutRoundoff(double value, double before, double typical) {
    for (const double candidate : {before, roundedBelow(value, 1e-9 * typical)}) {
        if (std::abs(candidate - value) <= 2e-14 * typical) {
            return candidate;
        }
    }
    return value;
}

double withoutRoundoff(double value) {
    return withoutRoundoff(value, 0, std::abs(value));
}

Vec3 withoutRoundoff(const Vec3& value, const Vec3& before) {
    return tidiedEach(value, before, Vec3(std::max(magnitude(value), magnitude(before))));
}

Placement withoutRoundoff(const Placement& value, const Placement& before) {
    return {.position = withoutRoundoff(value.position, before.position),
            .rotation = tidiedEach(value.rotation, before.rotation, glm::max(glm::abs(value.rotation), 60.0)),
            .order = value.order,
            .shear = tidiedEach(value.shear, before.shear, glm::max(glm::abs(value.shear), 1.0)),
            .scale = tidiedEach(value.scale, before.scale, glm::abs(value.scale))};
}

Vec3 roundedBelow(const Vec3& value, double coarsest) {
    return {roundedBelow(value.x, coarsest), roundedBelow(value.y, coarsest), roundedBelow(value.z, coarsest)};
}

bool isNearly(const Affine& a, const Affine& b) {
    const double size = longestAxis(a.linear);
    return longestAxis(a.linear - b.linear) <= 1e-9 * size &&
           magnitude(a.origin - b.origin) <= 1e-9 * std::max(size, magnitude(a.origin));
}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

double nearestMultiple(double value, double step) {
    return withoutRoundoff(value - std::remainder(value, step));
}

} // namespace orrery
