#include "core/motion/samples.h"

#include <QRegularExpression>

#include <algorithm>

namespace orrery {

std::optional<Stamp> scaledStamp(const QString& text, int power) {
    static const QRegularExpression number(R"(^([+-]?\d*)[.,]?(\d*)(?:[eE]([+-]?\d{1,3}))?$)");
    constexpr Stamp latest = 4'500'000'000 * stampsPerSecond;
    const QRegularExpressionMatch parts = number.match(text.normalized(QString::NormalizationForm_KC));
    const qsizetype decimals = std::max(0, power + parts.captured(3).toInt());
    const QString digits = parts.captured(1) + parts.captured(2).leftJustified(decimals + 1, u'0', true);
    const qsizetype dropped = 1 + std::max(0, -power - parts.captured(3).toInt());
    const QString whole = digits.chopped(std::min(dropped, digits.size()));
    bool fits = true;
    const Stamp stamp = whole.isEmpty() || whole == u"-" || whole == u"+" ? 0 : whole.toLongLong(&fits);
    if (!parts.hasMatch() || !fits || stamp > latest || stamp < -latest) {
        return std::nullopt;
    }
    const bool roundsAway = dropped <= digits.size() && digits[whole.size()] >= u'5';
    return stamp + (roundsAway ? 1 : 0) * (digits.startsWith(u'-') ? -1 : 1);
}

QString stampText(Stamp stamp, int decimals) {
    const QString digits = QString::number(std::abs(stamp)).rightJustified(10, u'0');
    return (stamp < 0 ? "-" : "") + digits.chopped(9) + u'.' + digits.right(9).left(decimals);
}

Stamp usualInterval(std::span<const Stamp> stamps, double share) {
    // Of a long series, runs from all over it are enough. Single intervals could fall in step with its bursts.
    constexpr std::size_t runs = 64;
    constexpr std::size_t runLength = 256;
    std::vector<Stamp> intervals;
    for (std::size_t first = 1; first < stamps.size(); first += std::max(runLength, stamps.size() / runs)) {
        for (std::size_t index = first; index < std::min(first + runLength, stamps.size()); ++index) {
            intervals.push_back(stamps[index] - stamps[index - 1]);
        }
    }
    if (intervals.empty()) {
        return 0;
    }
    const auto usual = intervals.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(intervals.size()));
    std::ranges::nth_element(intervals, usual);
    return *usual;
}

bool isGap(Stamp silence, Stamp usual) {
    return silence / 5 > usual && silence - usual > stampsPerSecond / 10;
}

} // namespace orrery
