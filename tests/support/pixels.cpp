#include "tests/support/pixels.h"

#include <algorithm>

namespace orrery {

ColorTest hueOf(const QColor& color) {
    return [hue = color.hsvHue()](const QColor& pixel) {
        const int apart = std::abs(pixel.hsvHue() - hue);
        return pixel.hsvSaturation() > 100 && pixel.value() > 70 && std::min(apart, 360 - apart) < 10;
    };
}

Patch patchOf(const QImage& image, const ColorTest& test) {
    Patch patch;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (test(image.pixelColor(x, y))) {
                patch.bounds |= QRect(x, y, 1, 1);
                ++patch.area;
            }
        }
    }
    return patch;
}

int differingPixels(const QImage& a, const QImage& b, int tolerance) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                               std::abs(qBlue(p) - qBlue(q))}) > tolerance;
        }
    }
    return count;
}

} // namespace orrery
