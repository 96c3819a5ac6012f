#include "ui/viewport/picture/labels.h"

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

constexpr double padding = 6;
constexpr double wordGap = 6;

QFont titleFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

QSizeF sizeOf(const Label& label, const QFontMetricsF& title, const QFontMetricsF& detail) {
    const double detailWidth = label.detail.isEmpty() ? 0 : wordGap + detail.horizontalAdvance(label.detail);
    const QSizeF text(std::ceil(title.horizontalAdvance(label.title) + detailWidth), std::ceil(title.height()));
    return text + (label.style == Label::Style::Callout ? QSizeF(2 * padding, 4) : QSizeF(4, 0));
}

QPointF nearestPoint(const QRectF& rect, const QPointF& point) {
    return {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())};
}

/// A callout tries three rings of places, from `firstRing` outward.
std::optional<QRectF> freePlace(const Label& label, const QSizeF& size, const QRectF& area,
                                const std::vector<QRectF>& taken, int firstRing) {
    const bool isCallout = label.style == Label::Style::Callout;
    const QPointF preferred = label.direction / std::max(1e-9, std::hypot(label.direction.x(), label.direction.y()));
    for (const double degrees : {0, -30, 30, -60, 60, -90, 90, -135, 135, 180}) {
        for (int ring = firstRing; ring < (isCallout ? firstRing + 3 : 1); ++ring) {
            const QPointF way = QTransform().rotate(degrees).map(preferred);
            const QPointF touch = label.anchor + way * (label.clearance + (isCallout ? 12 + 22 * ring : 3));
            const QPointF outward = way / std::max({std::abs(way.x()), std::abs(way.y()), 1e-9});
            QRectF rect({}, size);
            rect.moveCenter(touch + QPointF(outward.x() * size.width(), outward.y() * size.height()) / 2);
            if (isCallout && !QRectF(area.left(), rect.top(), area.width(), rect.height()).contains(label.anchor)) {
                // Sliding along the edge keeps a label on the same side of a point that moves toward it.
                rect.moveLeft(std::max(area.left() + 3, std::min(rect.left(), area.right() - 3 - rect.width())));
            }
            rect.moveTopLeft(rect.topLeft().toPoint());
            const QRectF spaced = rect.adjusted(-2, -2, 2, 2);
            if (area.contains(spaced) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(spaced); })) {
                return rect;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<PlacedLabel> placeLabels(const std::vector<Label>& labels, const QFont& font, const QRectF& area,
                                     std::vector<QRectF> taken) {
    const QFontMetricsF title(titleFont(font));
    const QFontMetricsF detail(font);
    // A plate that lay on another node would seem to be that node's.
    std::vector<QRectF> takenOrNode = taken;
    for (const Label& label : labels) {
        if (label.style == Label::Style::Callout) {
            const QPointF half = QPointF(1, 1) * std::max(4.0, 0.7 * label.clearance);
            takenOrNode.emplace_back(label.anchor - half, label.anchor + half);
        }
    }
    std::vector<PlacedLabel> placed;
    for (const Label& label : labels) {
        const std::vector<QRectF>& obstacles = label.style == Label::Style::Callout ? takenOrNode : taken;
        std::optional<QRectF> rect;
        for (int firstRing = 0; firstRing <= 3 && !rect && area.contains(label.anchor); firstRing += 3) {
            rect = freePlace(label, sizeOf(label, title, detail), area, obstacles, firstRing);
        }
        if (rect) {
            placed.push_back({label, *rect});
            taken.push_back(*rect);
            takenOrNode.push_back(*rect);
        }
    }
    return placed;
}

void paintLabels(QPainter& painter, const std::vector<PlacedLabel>& labels, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [label, rect] : labels) {
        if (label.style == Label::Style::Callout) {
            // The rim keeps the line visible over a shape of the node's own colour.
            for (const QPen& pen : {QPen(withAlpha(theme.viewport, 0.6), 3.5), QPen(label.color, 1.5)}) {
                painter.setPen(pen);
                painter.drawLine(label.anchor, nearestPoint(rect, label.anchor));
            }
            painter.setPen(QPen(theme.viewport, 1));
            painter.setBrush(label.color);
            painter.drawEllipse(label.anchor, 3, 3);
        }
    }
    const QFont plain = painter.font();
    const QFont strong = titleFont(plain);
    const QFontMetricsF metrics(strong);
    for (const auto& [label, rect] : labels) {
        const bool isCallout = label.style == Label::Style::Callout;
        painter.setPen(isCallout ? QPen(withAlpha(label.color, 0.55), 1) : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(theme.viewport, isCallout ? 0.86 : 0.78));
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        const QPointF start(rect.left() + (isCallout ? padding : 2),
                            std::round(rect.center().y() - metrics.height() / 2 + metrics.ascent()));
        painter.setFont(strong);
        painter.setPen(label.color);
        painter.drawText(start, label.title);
        painter.setFont(plain);
        painter.setPen(theme.text);
        painter.drawText(start + QPointF(metrics.horizontalAdvance(label.title) + wordGap, 0), label.detail);
    }
    painter.restore();
}

} // namespace orrery
