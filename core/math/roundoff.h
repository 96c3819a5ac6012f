#pragma once

#include "core/math/decompose.h"

namespace orrery {

/// Takes the specks of rounding off a computed value, so that 44.99999999999999 is saved as 45 and what an edit did
/// not change keeps its bits. It gives `before`, or a short decimal, if one of them is within 2e-14 of `typical`,
/// which is the size of the numbers that went into the value.
double withoutRoundoff(double value, double before, double typical);
double withoutRoundoff(double value);
Vec3 withoutRoundoff(const Vec3& value, const Vec3& before);
Placement withoutRoundoff(const Placement& value, const Placement& before);

double nearestMultiple(double value, double step);
/// The least of 1, 2, 5, 10, 20 and so on that is no less than this.
double roundStep(double least);
/// The nearest multiple of the largest power of ten that is no more than `coarsest`.
double roundedBelow(double value, double coarsest);
Vec3 roundedBelow(const Vec3& value, double coarsest);

/// True if the two differ by no more than the rounding of a long calculation.
bool isNearly(const Affine& a, const Affine& b);

} // namespace orrery
