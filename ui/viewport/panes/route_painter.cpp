#include "ui/viewport/panes/route_painter.h"

#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

namespace orrery {

void paintRouteMark(QPainter& painter, const RouteMarks::Mark& mark, bool isLit) {
    const Theme& theme = Theme::current();
    const QColor color = isLit ? theme.outline : theme.frameColor(mark.point.route.animator().node);
    const QPointF center = toPoint(mark.pixel);
    const double radius = isLit ? 6.5 : 5.5;
    if (mark.point.isNew) {
        painter.setPen(QPen(color, 1.3));
        painter.setBrush(withAlpha(theme.viewport, 0.85));
        painter.drawEllipse(center, 7, 7);
        for (const QPointF arm : {QPointF(3.5, 0), QPointF(0, 3.5)}) {
            painter.drawLine(center - arm, center + arm);
        }
        return;
    }
    painter.setPen(QPen(isLit ? theme.viewport : color, isLit ? 1.5 : 2));
    painter.setBrush(isLit ? color : theme.viewport);
    if (mark.point.route.isPath()) {
        painter.drawEllipse(center, radius, radius);
    } else {
        painter.drawPolygon(QPolygonF({{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}}).translated(center));
    }
}

void paintRouteMarks(QPainter& painter, const RouteMarks& marks, bool withBuds) {
    const Theme& theme = Theme::current();
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.text, 0.85));
    for (const Vec2& tick : marks.ticks) {
        painter.drawEllipse(toPoint(tick), 2, 2);
    }
    painter.setBrush(theme.frameColor(marks.route.animator().node));
    for (const auto& [pixel, way] : marks.arrows) {
        painter.drawPolygon(QTransform(way.x, way.y, -way.y, way.x, pixel.x, pixel.y)
                                .map(QPolygonF({{7, 0}, {-6, 6}, {-3, 0}, {-6, -6}})));
    }
    for (const RouteMarks::Mark& bud : withBuds ? marks.buds : std::vector<RouteMarks::Mark>()) {
        paintRouteMark(painter, bud, false);
    }
    std::for_each(marks.points.rbegin(), marks.points.rend(),
                  [&](const RouteMarks::Mark& mark) { paintRouteMark(painter, mark, false); });
}

std::vector<QRectF> roomOf(const RouteMarks& marks) {
    std::vector<QRectF> room;
    for (const auto* list : {&marks.points, &marks.buds}) {
        for (const RouteMarks::Mark& mark : *list) {
            room.emplace_back(toPoint(mark.pixel - 7.0), toPoint(mark.pixel + 7.0));
        }
    }
    return room;
}

} // namespace orrery
