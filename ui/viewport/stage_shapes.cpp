#include "ui/viewport/stage.h"

#include <algorithm>

namespace orrery {
namespace {

/// An outline draws its shape eight more times, so a large selection is tinted instead.
constexpr int mostOutlined = 200;

} // namespace

void addShapes(Stage& stage) {
    // A crowd is thick enough to hide all the same, and is much slower to draw so.
    const bool seeThrough = stage.pane.options[panes::allFrames] && !stage.isCrowded();
    const bool outlined = !seeThrough && std::count(stage.selected.begin(), stage.selected.end(), true) <= mostOutlined;
    for (const Slot slot : stage.sight.shown) {
        if (slot == stage.ghosted) {
            addGhost(stage, slot, stage.sight.pose[slot], 0.15);
            continue;
        }
        for (const ShapeInstance& shape : stage.sight.table.shapes(slot)) {
            const Affine paneFromMesh = stage.sight.pose[slot] * shape.nodeFromMesh;
            QColor color = QColor::fromRgb(shape.color);
            Pass pass = seeThrough ? Pass::SeeThrough : Pass::Solid;
            if (stage.selected[slot] && outlined) {
                stage.list.addShape(Pass::Outline, shape.mesh, paneFromMesh, stage.theme.outline);
                pass = Pass::Selected;
            } else if (stage.selected[slot]) {
                color = blend(color, stage.theme.outline, 0.7);
            }
            stage.list.addShape(pass, shape.mesh, paneFromMesh, seeThrough ? withAlpha(color, 0.2) : color);
        }
    }
}

void addGhost(Stage& stage, Slot slot, const Affine& paneFromNode, double opacity, std::optional<QColor> tint) {
    for (const ShapeInstance& shape : stage.sight.table.shapes(slot)) {
        stage.list.addShape(opacity == 1 ? Pass::Solid : Pass::SeeThrough, shape.mesh,
                            paneFromNode * shape.nodeFromMesh,
                            withAlpha(tint.value_or(QColor::fromRgb(shape.color)), opacity));
    }
    if (stage.sight.table.shapes(slot).empty()) {
        addSmallAxes(stage, paneFromNode, 16, std::min(1.0, 2 * opacity));
    }
}

} // namespace orrery
