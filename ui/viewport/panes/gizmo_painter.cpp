#include "ui/viewport/panes/gizmo_painter.h"

#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>
#include <QPainterPath>

namespace orrery {

namespace {

constexpr double letterDistance = 17;

QPolygonF polygonOf(const std::vector<Vec2>& pixels) {
    QPolygonF polygon;
    std::ranges::transform(pixels, std::back_inserter(polygon), toPoint);
    return polygon;
}

/// The rim keeps a line visible over a shape of its own colour.
void stroke(QPainter& painter, const QPolygonF& line, const QColor& color, double width) {
    for (const QPen& pen : {QPen(withAlpha(Theme::current().viewport, 0.85), width + 2.5), QPen(color, width)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

void fill(QPainter& painter, const QPolygonF& polygon, const QColor& color, const QColor& rim) {
    painter.setPen(QPen(rim, 1));
    painter.setBrush(color);
    painter.drawPolygon(polygon);
}

void paintLetter(QPainter& painter, const Vec2& center, int axis, const QColor& color) {
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    QPainterPath path;
    path.addText(0, 0, font, axisLetter(axis));
    path.translate(toPoint(center) - path.boundingRect().center());
    painter.strokePath(path, QPen(withAlpha(Theme::current().viewport, 0.8), 3));
    painter.fillPath(path, color);
}

/// The tip tells the tools apart: an arrow moves, a block scales, a bar sizes and a diamond moves the origin.
QPolygonF tipOf(Tool tool) {
    if (tool == Tool::Size) {
        return QRectF(-3, -7, 6, 14);
    }
    if (tool == Tool::Scale) {
        return QRectF(-5, -5, 10, 10);
    }
    return tool == Tool::Pivot ? QPolygonF({{7, 0}, {0, 6}, {-7, 0}, {0, -6}})
                               : QPolygonF({{7, 0}, {-8, 5.5}, {-8, -5.5}});
}

void paintHandle(QPainter& painter, const Gizmo& gizmo, const HandleShape& shape, bool isLit) {
    const Theme& theme = Theme::current();
    const auto [kind, axis, side] = shape.handle;
    const bool hasAxis = kind != Handle::Kind::Center && kind != Handle::Kind::OuterRing;
    const QColor color = isLit ? theme.outline : hasAxis ? theme.axes[axis] : withAlpha(theme.text, 0.8);
    const QPolygonF line = polygonOf(shape.pixels);
    if (kind == Handle::Kind::Plane || kind == Handle::Kind::Center) {
        fill(painter, line, withAlpha(color, isLit ? 0.6 : 0.25), Qt::transparent);
    }
    const bool isThick = kind == Handle::Kind::Axis || kind == Handle::Kind::Ring;
    stroke(painter, line, color, (isThick ? 2.5 : 1.3) + (isLit ? 1.2 : 0));
    if (kind == Handle::Kind::Axis) {
        const Vec2 tip = shape.pixels.back();
        const Vec2 way = glm::normalize(tip - shape.pixels.front());
        fill(painter, QTransform(way.x, way.y, -way.y, way.x, tip.x, tip.y).map(tipOf(gizmo.tool)), color,
             theme.viewport);
        if (side > 0) {
            paintLetter(painter, tip + way * letterDistance, axis, color);
        }
    } else if (kind == Handle::Kind::Ring) {
        paintLetter(painter, glm::mix(gizmo.centerPixel(), shape.pixels[shape.pixels.size() / 3], 0.84), axis, color);
    }
}

void paintSector(QPainter& painter, const GizmoDrag& drag) {
    const Theme& theme = Theme::current();
    const Gizmo& gizmo = drag.gizmo();
    const double from = drag.grabbedDegrees();
    const QPolygonF ring = polygonOf(gizmo.arc(drag.handle(), 0, 360));
    if (std::abs(drag.degrees()) >= 360) {
        fill(painter, ring, withAlpha(theme.outline, 0.15), Qt::transparent);
    }
    QPolygonF sector = polygonOf(gizmo.arc(drag.handle(), from, from + std::fmod(drag.degrees(), 360)));
    sector << toPoint(gizmo.centerPixel());
    fill(painter, sector, withAlpha(theme.outline, 0.3), theme.outline);
    stroke(painter, ring, theme.outline, 2.5);
}

void paintGap(QPainter& painter, const ArmMove::Gap& gap, const Projection& projection) {
    const std::optional<Vec2> tip = projection.toPixel(gap.tip);
    if (const std::optional<Vec2> goal = projection.toPixel(gap.goal); tip && goal) {
        stroke(painter, polygonOf({*tip, *goal}), Theme::current().warning, 3);
    }
}

} // namespace

void paintGizmo(QPainter& painter, const Gizmo& gizmo, const std::optional<Handle>& lit) {
    const std::vector<HandleShape> shapes = gizmo.shapes();
    std::for_each(shapes.rbegin(), shapes.rend(),
                  [&](const HandleShape& shape) { paintHandle(painter, gizmo, shape, shape.handle == lit); });
}

std::vector<QRectF> roomOf(const Gizmo& gizmo) {
    std::vector<QRectF> room;
    const auto take = [&](const Vec2& pixel, double half) {
        room.emplace_back(toPoint(pixel - half), toPoint(pixel + half));
    };
    for (const HandleShape& shape : gizmo.shapes()) {
        if (shape.handle.kind == Handle::Kind::Axis) {
            const Vec2 tip = shape.pixels.back();
            for (const double share : {0.2, 0.4, 0.6, 0.8, 1.0}) {
                take(glm::mix(shape.pixels.front(), tip, share), 6);
            }
            take(tip + glm::normalize(tip - shape.pixels.front()) * letterDistance, 6);
        } else {
            std::ranges::for_each(shape.pixels, [&](const Vec2& pixel) { take(pixel, 2); });
        }
    }
    return room;
}

void paintDrag(QPainter& painter, const GizmoDrag& drag) {
    for (const ArmMove::Gap& gap : drag.gaps()) {
        paintGap(painter, gap, drag.gizmo().projection);
    }
    if (drag.gizmo().tool == Tool::Rotate) {
        paintSector(painter, drag);
        return;
    }
    const Theme& theme = Theme::current();
    Gizmo now = drag.gizmo();
    const bool scales = now.tool == Tool::Scale;
    now.paneFromAxes.origin = now.paneFromAxes * (scales ? Vec3(0) : drag.shift());
    if (!now.projection.toPixel(now.paneFromAxes.origin)) {
        return;
    }
    if (!now.sized) {
        painter.setPen(QPen(theme.outline, 1.5, Qt::DotLine));
        painter.drawLine(toPoint(drag.gizmo().centerPixel()), toPoint(now.centerPixel()));
    }
    for (HandleShape shape : now.shapes()) {
        const bool isHeld = shape.handle == drag.handle();
        if (now.sized && !isHeld) {
            continue;
        }
        if (scales &&
            (isHeld || (drag.handle().kind != Handle::Kind::Axis && shape.handle.kind == Handle::Kind::Axis))) {
            // A typed factor can be too large or small to draw.
            const double factor = std::clamp(std::abs(drag.factor()), 0.01, 50.0);
            std::ranges::for_each(shape.pixels, [&](Vec2& pixel) {
                pixel = glm::mix(now.centerPixel(), pixel, shape.handle.kind == Handle::Kind::Center ? 1 : factor);
            });
        }
        paintHandle(painter, now, shape, isHeld);
    }
    if (const auto caught = drag.caught() ? now.projection.toPixel(*drag.caught()) : std::nullopt) {
        stroke(painter, QRectF(toPoint(*caught - 9.0), toPoint(*caught + 9.0)), theme.accent, 2);
    }
}

void paintSpot(QPainter& painter, const Reparenter::AttachPoint& spot, const PosedScene& posed,
               const Projection& projection) {
    const Theme& theme = Theme::current();
    const Vec3 point = posed.pose[posed.rig.slot(spot.node)] * spot.point;
    const auto pixelAt = [&](const Vec3& pixels) {
        return toPoint(projection.toPixel(point + pixels * projection.unitsPerPixel(point)).value_or(Vec2(0)));
    };
    QPolygonF ring;
    for (int degrees = 0; degrees <= 360; degrees += 15) {
        ring << pixelAt(rotationAbout(spot.seenNormal, degrees) * perpendicularTo(spot.seenNormal) * 13.0);
    }
    fill(painter, ring, withAlpha(theme.outline, 0.3), Qt::transparent);
    stroke(painter, ring, theme.outline, 1.5);
    stroke(painter, QPolygonF({pixelAt(Vec3(0)), pixelAt(spot.seenNormal * 40.0)}), theme.outline, 2);
}

void paintNote(QPainter& painter, const Vec2& pixel, const QString& text, const Vec2& size, bool isProblem) {
    const Theme& theme = Theme::current();
    QRectF plate = painter.boundingRect(QRectF(0, 0, std::min(340.0, size.x - 24), size.y), Qt::TextWordWrap, text)
                       .adjusted(-7, -4, 7, 4);
    const Vec2 farthest = size - Vec2(plate.width(), plate.height()) - 4.0;
    plate.moveTopLeft(toPoint(glm::round(glm::max(Vec2(4), glm::min(pixel + Vec2(18, 20), farthest))) + 0.5));
    painter.setPen(isProblem ? theme.error : theme.outline);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(isProblem ? theme.error : theme.text);
    painter.drawText(plate.adjusted(7, 4, -5, 0), Qt::TextWordWrap, text);
}

void paintJoint(QPainter& painter, const JointTracker& tracker) {
    const Theme& theme = Theme::current();
    stroke(painter, polygonOf(tracker.path()), theme.outline, 1.5);
    if (const std::optional<Vec2> pixel = tracker.pixel()) {
        painter.setPen(theme.viewport);
        painter.setBrush(theme.outline);
        painter.drawEllipse(toPoint(*pixel), 4.5, 4.5);
    }
}

} // namespace orrery
