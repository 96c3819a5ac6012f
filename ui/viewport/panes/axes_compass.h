#pragma once

#include "core/view/projection.h"

#include <QRectF>

class QPainter;

namespace orrery {

struct Theme;

/// The small set of axes in a pane's corner. A click on the end of one looks from that side.
class AxesCompass {
public:
    explicit AxesCompass(const Projection& projection);

    QRectF rect() const;
    /// The direction of the end under this point.
    std::optional<Vec3> directionAt(const QPointF& point) const;
    void paint(QPainter& painter, const Theme& theme, const std::optional<Vec3>& lit) const;

private:
    struct End {
        int axis;
        Vec3 direction;
        QPointF position;
        double nearness;
    };

    QPointF center_;
    /// From the farthest to the nearest.
    std::vector<End> ends_;
};

} // namespace orrery
