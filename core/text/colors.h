#pragma once

#include <QColor>

#include <optional>

/// A scene keeps a colour as 0xRRGGBB.
namespace orrery {

inline int packedColor(const QColor& color) {
    return static_cast<int>(color.rgb() & RGB_MASK);
}

/// "#3a86ff"
inline QString colorText(int color) {
    return QColor::fromRgb(color).name();
}

/// "#3a86ff", "#38f" or an SVG name such as "teal", in any letter case.
inline std::optional<int> parseColor(const QString& text) {
    const QColor color = QColor::fromString(text.trimmed());
    // Programs disagree on which end of eight digits is the opacity.
    const bool hasOpacity = color.alpha() < 255 || (text.contains(u'#') && text.trimmed().size() > 7);
    return color.isValid() && !hasOpacity ? std::optional(packedColor(color)) : std::nullopt;
}

/// `from` at 0, and `to` at 1.
inline QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](float a, float b) { return static_cast<float>(a + (b - a) * share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace orrery
