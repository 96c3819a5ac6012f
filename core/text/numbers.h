#pragma once

#include "core/math/affine.h"

#include <QString>

#include <optional>
#include <string>

namespace orrery {

/// The fewest digits that read back as exactly this number, in any locale.
std::string exactNumber(double number);

QString exactText(double number);
/// " + 3", " - 3" or nothing, to go after a term of a formula.
QString plusText(double number);
/// The same for a number as text, or for a name.
QString plusText(const QString& term);

/// The number for people: at most this many decimals, no trailing zeros and never "-0".
QString roundedNumber(double number, int decimals);

/// The number to six significant digits, however small it is.
QString significantNumber(double number);

/// All of a number that has up to six digits. Any other has four digits if it is below 1, and else two decimals, unless
/// those would make it look whole.
QString briefNumber(double number);

/// "5.5, 4, 1.33"
QString roundedVector(const Vec3& vector, int decimals);

/// A finite number as someone typed it, with a decimal point or a decimal comma.
std::optional<double> parseNumber(const QString& text);

} // namespace orrery
