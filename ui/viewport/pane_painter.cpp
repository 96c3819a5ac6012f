#include "ui/viewport/pane_painter.h"

#include "ui/viewport/stage.h"

#include <QPainter>

namespace orrery {
namespace {

/// Says what a cell of each grid measures, along the bottom. Returns the room that it took.
QRectF paintLegend(QPainter& painter, const Stage& stage) {
    const QFontMetricsF metrics(painter.font());
    const double swatch = 9;
    QRectF taken(6, stage.projection.size().y - metrics.height() - 6, 0, metrics.height());
    for (const Stage::LegendRow& row : stage.legend) {
        const QRectF entry(taken.topRight(), QSizeF(swatch + metrics.horizontalAdvance(row.text) + 16, taken.height()));
        if (entry.right() > stage.projection.size().x) {
            break;
        }
        painter.fillRect(entry, withAlpha(stage.theme.viewport, 0.75));
        painter.fillRect(QRectF(entry.left() + 2, entry.center().y() - swatch / 2, swatch, swatch), row.color);
        painter.setPen(stage.theme.faintText);
        painter.drawText(QPointF(entry.left() + swatch + 7, entry.top() + metrics.ascent()), row.text);
        taken.setRight(entry.right());
    }
    return taken;
}

} // namespace

Outcome PanePainter::paint(QPainter& painter, const Sight& sight, const Projection& projection, const PaneState& pane,
                           const Options& options) {
    Stage stage{.sight = sight,
                .projection = projection,
                .pane = pane,
                .theme = options.theme,
                .selected = std::vector<bool>(sight.rig.size()),
                .current = worldSlot,
                .underGizmo = sight.rig.slot(options.underGizmo),
                .taggedFrames = options.otherFrames,
                .angles = options.angles};
    stage.taggedFrames.insert(sight.rig.id(sight.frame));
    stage.taggedFrames.insert(pane.otherGrids.begin(), pane.otherGrids.end());
    for (const NodeId id : options.selection) {
        stage.current = sight.rig.slot(id);
        stage.selected[stage.current] = true;
    }

    if (options.overlays) {
        addNodeLabels(stage);
        // What the user has asked to see is labelled before the nodes are.
        const std::vector<Label> nodeLabels = std::exchange(stage.labels, {});
        if (options.study) {
            addStudy(stage, *options.study);
        }
        addOverlays(stage, options.drawn);
        addAids(stage);
        stage.labels.insert(stage.labels.end(), nodeLabels.begin(), nodeLabels.end());
        addGrids(stage);
        addGuides(stage);
    }
    addShapes(stage);

    labels_.clear();
    return renderer_
        .render(std::move(stage.list), painter.device()->devicePixelRatio(), options.edges, options.mayDraft)
        .map([&](const QImage& image) {
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.drawImage(QPointF(), image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
            std::vector<QRectF> taken = options.reserved;
            taken.push_back(paintLegend(painter, stage));
            labels_ = placeLabels(stage.labels, painter.font(), QRectF(QPointF(), toPoint(projection.size())), taken);
            paintLabels(painter, labels_, options.theme);
        });
}

} // namespace orrery
