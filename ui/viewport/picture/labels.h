#pragma once

#include "core/scene/node.h"

#include <QColor>
#include <QRectF>

class QFont;
class QPainter;

namespace orrery {

struct Theme;

/// Upright text that belongs to a point of the picture.
struct Label {
    enum class Style {
        /// Bare letters beside the point, as at the tip of an axis.
        Tag,
        /// A plate, with a line to the point.
        Callout,
    };

    Style style = Style::Tag;
    QPointF anchor = {};
    /// Drawn in `color`.
    QString title;
    QColor color;
    /// Drawn after the title, in the colour of plain text.
    QString detail = {};
    /// The way from the anchor in which a place is looked for first, and how far off it starts.
    QPointF direction{1, -1};
    double clearance = 0;
    /// The node that a click on the label selects.
    std::optional<NodeId> node = std::nullopt;
};

struct PlacedLabel {
    Label label;
    QRectF rect;
};

/// Gives each label, in order, the nearest free place inside `area`, and drops those for which there is none.
std::vector<PlacedLabel> placeLabels(const std::vector<Label>& labels, const QFont& font, const QRectF& area,
                                     std::vector<QRectF> taken);

void paintLabels(QPainter& painter, const std::vector<PlacedLabel>& labels, const Theme& theme);

} // namespace orrery
