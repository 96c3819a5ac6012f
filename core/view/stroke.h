#pragma once

#include <QColor>

namespace orrery {

/// How a line is drawn. Its width is in pixels.
struct Stroke {
    QColor color;
    double width = 1;
    bool dashed = false;
    /// Not hidden by shapes.
    bool onTop = false;
};

} // namespace orrery
