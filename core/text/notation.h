#pragma once

#include "core/result.h"

#include <optional>
#include <vector>

namespace orrery {

enum class AngleUnit { Degrees, Radians };

/// How a number is shown and typed. Angles are stored in degrees and times in seconds, however they are shown.
struct Notation {
    enum class Measure { Plain, Angle, Time };

    Measure measure = Measure::Plain;
    AngleUnit angles = AngleUnit::Degrees;

    static Notation angle(AngleUnit angles) { return {Measure::Angle, angles}; }

    double shown(double stored) const;
    /// "°", " rad", " s" or nothing.
    QString unit() const;

    /// The stored value that a text means: a number or arithmetic, such as `0,25`, `360/7` or `1.57rad`.
    Result<double> read(const QString& text) const;
    /// The same for a text such as `(1, 2, 3)`. Nothing unless it is a list of exactly `count` numbers.
    std::optional<std::vector<double>> readList(const QString& text, int count) const;

    bool operator==(const Notation&) const = default;
};

} // namespace orrery
