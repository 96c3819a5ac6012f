#pragma once

#include <cmath>
#include <numbers>

namespace orrery {

/// The sine and cosine of a number, or of each of a vector of numbers. It is plain arithmetic with no branch, so both
/// give the same bits, on any processor and with any maths library.
template <class Number>
struct SinCosOf {
    Number sin;
    Number cos;

    /// The angle must have been through `reducedDegrees`.
    static SinCosOf degrees(const Number& angle) {
        const Number quarters = nearestWhole(angle * (1.0 / 90));
        const Number rest = angle - quarters * 90.0;

        // pi / 180 in two parts, of which the first is short enough to multiply a whole angle exactly.
        constexpr double radiansHigh = 18301.0 / (1 << 20);
        constexpr double radiansLow = 9.885539251451923e-08;
        const Number x = rest * (std::numbers::pi / 180);
        const Number squared = x * x;
        const Number restSin = rest * radiansHigh + (rest * radiansLow - x * squared * series<3, 15>(squared));
        const Number restCos = 1.0 - squared * series<2, 16>(squared);

        // From -2 to 2. The two polynomials give the sine and cosine of that many right angles exactly.
        const Number turn = quarters - nearestWhole(quarters * 0.25) * 4.0;
        const Number turnSin = turn * (4.0 - turn * turn) * (1.0 / 3);
        const Number turnCos = 1.0 - turn * turn * (7.0 - turn * turn) * (1.0 / 6);
        return {restSin * turnCos + restCos * turnSin, restCos * turnCos - restSin * turnSin};
    }

private:
    /// In a sum this large, a double has no room for a fraction.
    static Number nearestWhole(const Number& number) { return (number + 0x1.8p52) - 0x1.8p52; }

    static constexpr double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

    /// 1/first! - x^2/(first + 2)! + ... up to 1/last!
    template <int first, int last>
    static Number series(const Number& squared) {
        constexpr double term = 1 / factorial(first);
        if constexpr (first + 2 == last) {
            constexpr double lastTerm = 1 / factorial(last);
            return term - squared * lastTerm;
        } else {
            return term - squared * series<first + 2, last>(squared);
        }
    }
};

/// Up to here, a whole number of right angles is exact.
inline constexpr double largestPlainDegrees = 0x1p50;

inline double reducedDegrees(double degrees) {
    return std::abs(degrees) < largestPlainDegrees ? degrees : std::fmod(degrees, 360.0);
}

} // namespace orrery
