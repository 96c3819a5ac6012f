#pragma once

#include <QImage>

#include <functional>

namespace orrery {

using ColorTest = std::function<bool(const QColor&)>;

/// Lighting changes how bright a surface is and leaves its hue.
ColorTest hueOf(const QColor& color);

struct Patch {
    QRect bounds;
    int area = 0;
};

Patch patchOf(const QImage& image, const ColorTest& test);

/// How many pixels differ by more than `tolerance` in some channel.
int differingPixels(const QImage& a, const QImage& b, int tolerance = 0);

} // namespace orrery
