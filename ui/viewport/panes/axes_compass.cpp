#include "ui/viewport/panes/axes_compass.h"

#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

#include <algorithm>

namespace orrery {
namespace {

constexpr double armLength = 23;
constexpr double endRadius = 8;
constexpr double reach = armLength + endRadius + 4;

} // namespace

AxesCompass::AxesCompass(const Projection& projection) : center_(projection.size().x - reach, reach) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const double sign : {-1.0, 1.0}) {
            const Vec3 direction = unitAxis(axis) * sign;
            const Vec3 view = direction * projection.axes();
            ends_.push_back({axis, direction, center_ + QPointF(view.x, -view.y) * armLength, view.z});
        }
    }
    std::ranges::stable_sort(ends_, {}, &End::nearness);
}

QRectF AxesCompass::rect() const {
    return {center_ - QPointF(reach, reach), center_ + QPointF(reach, reach)};
}

std::optional<Vec3> AxesCompass::directionAt(const QPointF& point) const {
    for (auto end = ends_.rbegin(); end != ends_.rend(); ++end) {
        if (QLineF(point, end->position).length() <= endRadius + 1) {
            // The end that already faces the viewer hides its opposite, so it stands for that one.
            return end->nearness == 1 ? -end->direction : end->direction;
        }
    }
    return std::nullopt;
}

void AxesCompass::paint(QPainter& painter, const Theme& theme, const std::optional<Vec3>& lit) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setBold(true);
    painter.setFont(font);
    for (const End& end : ends_) {
        const QColor color = theme.axes[end.axis];
        const bool isPositive = end.direction[end.axis] > 0;
        if (isPositive) {
            painter.setPen(QPen(color, 2));
            painter.drawLine(center_, end.position);
        }
        painter.setPen(lit == end.direction ? QPen(theme.text, 2) : QPen(withAlpha(color, 0.7), 1));
        painter.setBrush(isPositive ? color : blend(color, theme.viewport, 0.8));
        const double radius = isPositive ? endRadius : endRadius - 3;
        painter.drawEllipse(end.position, radius, radius);
        if (isPositive) {
            painter.setPen(theme.viewport);
            painter.drawText(QRectF(end.position - QPointF(10, 11), QSizeF(20, 20)), Qt::AlignCenter,
                             axisLetter(end.axis));
        }
    }
    painter.restore();
}

} // namespace orrery
