#include "core/text/numbers.h"

#include <array>
#include <charconv>
#include <cmath>

namespace orrery {

std::string exactNumber(double number) {
    if (number == 0) {
        return "0";
    }
    // Left to itself, to_chars writes 100000 as 1e+05.
    const bool everyday = std::abs(number) >= 1e-6 && std::abs(number) < 1e16;
    std::array<char, 40> buffer{};
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                       everyday ? std::chars_format::fixed : std::chars_format::scientific);
    return {buffer.data(), written.ptr};
}

QString exactText(double number) {
    return QString::fromStdString(exactNumber(number));
}

QString plusText(double number) {
    return plusText(exactText(number));
}

QString plusText(const QString& term) {
    return term == u"0" ? QString() : term.startsWith(u'-') ? " - " + term.mid(1) : " + " + term;
}

QString roundedNumber(double number, int decimals) {
    if (std::abs(number) >= 1e10) {
        return significantNumber(number);
    }
    QString text = QString::number(number, 'f', decimals);
    while (text.contains(u'.') && (text.endsWith(u'0') || text.endsWith(u'.'))) {
        text.chop(1);
    }
    return text == u"-0" ? QStringLiteral("0") : text;
}

QString significantNumber(double number) {
    if (number == 0 || (std::abs(number) >= 1e5 && std::abs(number) < 1e10)) {
        return roundedNumber(number, 0);
    }
    return QString::number(number, 'g', 6);
}

QString briefNumber(double number) {
    const double size = std::abs(number);
    const bool isShort = std::abs(QString::number(number, 'g', 6).toDouble() - number) <= 1e-11 * size;
    if (size >= 1e-12 && (isShort ? size < 1e6 : size < 1)) {
        return QString::number(number, 'g', isShort ? 6 : 4);
    }
    return roundedNumber(number, roundedNumber(number, 2).contains(u'.') ? 2 : 5);
}

QString roundedVector(const Vec3& vector, int decimals) {
    return QStringLiteral("%1, %2, %3")
        .arg(roundedNumber(vector.x, decimals), roundedNumber(vector.y, decimals), roundedNumber(vector.z, decimals));
}

std::optional<double> parseNumber(const QString& text) {
    bool isNumber = false;
    const double number = text.normalized(QString::NormalizationForm_KC).replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace orrery
