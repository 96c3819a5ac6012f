#include "ui/viewport/picture/picture_builder.h"

#include <algorithm>

namespace orrery {
namespace {

/// An outline draws its shape eight more times, so a large selection is tinted instead.
constexpr int mostOutlined = 200;

} // namespace

void addShapes(PictureBuilder& picture) {
    // A crowd is thick enough to hide all the same, and is much slower to draw so.
    const bool seeThrough = picture.pane.options[panes::allFrames] && !picture.isCrowded();
    const bool outlined =
        !seeThrough && std::count(picture.selected.begin(), picture.selected.end(), true) <= mostOutlined;
    for (const Slot slot : picture.posed.shown) {
        if (slot == picture.ghosted) {
            addGhost(picture, slot, picture.posed.pose[slot], 0.15);
            continue;
        }
        for (const ShapeInstance& shape : picture.posed.shapes(slot)) {
            const Affine paneFromMesh = picture.posed.pose[slot] * shape.nodeFromMesh;
            QColor color = QColor::fromRgb(shape.color);
            if (picture.selected[slot] && outlined) {
                for (const Pass pass : {Pass::Silhouette, Pass::Outline}) {
                    picture.list.addShape(pass, shape.mesh, paneFromMesh, picture.theme.outline);
                }
            } else if (picture.selected[slot]) {
                color = blend(color, picture.theme.outline, 0.7);
            }
            picture.list.addShape(Pass::Solid, shape.mesh, paneFromMesh,
                                  withAlpha(color, (seeThrough ? 0.2 : 1) * shape.opacity));
        }
    }
}

void addGhost(PictureBuilder& picture, Slot slot, const Affine& paneFromNode, double opacity,
              std::optional<QColor> tint) {
    for (const ShapeInstance& shape : picture.posed.shapes(slot)) {
        picture.list.addShape(opacity == 1 ? Pass::Solid : Pass::SeeThrough, shape.mesh,
                              paneFromNode * shape.nodeFromMesh,
                              withAlpha(tint.value_or(QColor::fromRgb(shape.color)), opacity * shape.opacity));
    }
    if (picture.posed.shapes(slot).empty()) {
        addSmallAxes(picture, paneFromNode, 16, std::min(1.0, 2 * opacity));
    }
}

} // namespace orrery
