#include "ui/viewport/picture/pane_painter.h"

#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

namespace orrery {
namespace {

/// Says what a cell of each grid measures, along the bottom. Returns the room that it took.
QRectF paintLegend(QPainter& painter, const PictureBuilder& picture) {
    const QFontMetricsF metrics(painter.font());
    const double swatch = 9;
    QRectF taken(6, picture.projection.size().y - metrics.height() - 6, 0, metrics.height());
    for (const PictureBuilder::LegendRow& row : picture.legend) {
        const QRectF entry(taken.topRight(), QSizeF(swatch + metrics.horizontalAdvance(row.text) + 16, taken.height()));
        if (entry.right() > picture.projection.size().x) {
            break;
        }
        painter.fillRect(entry, withAlpha(picture.theme.viewport, 0.75));
        painter.fillRect(QRectF(entry.left() + 2, entry.center().y() - swatch / 2, swatch, swatch), row.color);
        painter.setPen(picture.theme.faintText);
        painter.drawText(QPointF(entry.left() + swatch + 7, entry.top() + metrics.ascent()), row.text);
        taken.setRight(entry.right());
    }
    return taken;
}

/// It comes after the others are placed, so that they hold still, and covers one of them if it must.
void addPointedLabel(std::vector<PlacedLabel>& placed, const PictureBuilder& picture, NodeId id, const QFont& font,
                     std::vector<QRectF> taken) {
    std::optional<Label> label = nodeLabel(picture, picture.posed.rig.slot(id), true);
    if (!label || std::ranges::any_of(placed, [id](const PlacedLabel& other) { return other.label.node == id; })) {
        return;
    }
    // It must not catch a click that is meant for what lies beneath.
    label->node.reset();
    const QRectF area(QPointF(), toPoint(picture.projection.size()));
    std::ranges::transform(placed, std::back_inserter(taken), &PlacedLabel::rect);
    const std::vector<PlacedLabel> clear = placeLabels({*label}, font, area, taken);
    std::ranges::copy(clear.empty() ? placeLabels({*label}, font, area, {}) : clear, std::back_inserter(placed));
}

} // namespace

Outcome PanePainter::paint(QPainter& painter, const PosedScene& posed, const Projection& projection,
                           const PaneState& pane, const Options& options) {
    PictureBuilder picture{.posed = posed,
                           .projection = projection,
                           .pane = pane,
                           .theme = options.theme,
                           .selected = std::vector<bool>(posed.rig.size()),
                           .current = worldSlot,
                           .underGizmo = posed.rig.slot(options.underGizmo),
                           .taggedFrames = options.otherFrames,
                           .angles = options.angles};
    if (options.edges == Edges::Rough) {
        picture.list.hurry();
    }
    picture.taggedFrames.insert(posed.rig.id(posed.frame));
    picture.taggedFrames.insert(pane.otherGrids.begin(), pane.otherGrids.end());
    for (const NodeId id : options.selection) {
        picture.current = posed.rig.slot(id);
        picture.selected[picture.current] = true;
    }

    if (options.overlays) {
        addNodeLabels(picture);
        // What the user has asked to see is labelled before the nodes are.
        const std::vector<Label> nodeLabels = std::exchange(picture.labels, {});
        if (options.explainOptions) {
            addExplanation(picture, *options.explainOptions);
        }
        if (options.step) {
            addStepAids(picture, *options.step);
        }
        if (options.otherVersion) {
            addOtherVersion(picture, *options.otherVersion);
        }
        addOverlays(picture, options.drawn);
        addReachGaps(picture);
        addAids(picture);
        addRoutes(picture);
        for (const Label& label : nodeLabels) {
            const auto isSame = [&](const Label& other) {
                return other.title == label.title && other.anchor == label.anchor;
            };
            if (std::ranges::none_of(picture.labels, isSame)) {
                picture.labels.push_back(label);
            }
        }
        addGrids(picture);
        addShadow(picture, shadow_);
        addGuides(picture);
    }
    addShapes(picture);

    labels_.clear();
    return renderer_
        .render(std::move(picture.list), painter.device()->devicePixelRatio(), options.edges, options.mayDraft)
        .map([&](const QImage& image) {
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.drawImage(QPointF(), image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
            std::vector<QRectF> taken = options.reserved;
            taken.push_back(paintLegend(painter, picture));
            const QRectF area(QPointF(), toPoint(projection.size()));
            labels_ = placeLabels(picture.labels, painter.font(), area, taken);
            if (options.pointed != worldId) {
                addPointedLabel(labels_, picture, options.pointed, painter.font(), options.reserved);
            }
            paintLabels(painter, labels_, options.theme);
        });
}

} // namespace orrery
