#include "ui/viewport/picture/picture_builder.h"

#include <algorithm>

namespace orrery {
namespace {

/// An outline draws its shape a dozen more times, so a large selection or a very large mesh is tinted instead.
constexpr int mostOutlined = 200;
/// One click can select a whole model, so its descendants are also tinted if they have more triangles than this.
constexpr std::size_t mostFaintTriangles = 100'000;

/// How the selected nodes, or their descendants, stand out.
struct SelectionMark {
    std::array<Pass, 3> passes;
    QColor color;
    double tintShare;
    bool isOutlined;
};

/// By slot: the nodes that are not selected themselves, but have an ancestor that is.
std::vector<bool> belowSelection(const PictureBuilder& picture) {
    const Rig& rig = picture.posed.rig;
    std::vector<bool> below(rig.size());
    for (Slot slot = 1; picture.current != worldSlot && slot < rig.size(); ++slot) {
        below[slot] = !picture.selected[slot] && (picture.selected[rig.parent(slot)] || below[rig.parent(slot)]);
    }
    return below;
}

bool areFewToOutline(const PosedScene& posed, const std::vector<bool>& marked) {
    int nodes = 0;
    std::size_t triangles = 0;
    return std::ranges::none_of(posed.shown, [&](Slot slot) {
        if (!marked[slot] || posed.shapes(slot).empty()) {
            return false;
        }
        for (const ShapeInstance& shape : posed.shapes(slot)) {
            triangles += shape.mesh->mesh.indices.size() / 3;
        }
        return ++nodes > mostOutlined || triangles > mostFaintTriangles;
    });
}

/// A shape that has nearly the outline's colour already goes toward the accent instead.
QColor tintedAsSelected(const QColor& color, const Theme& theme, double share) {
    const int difference =
        std::max({std::abs(color.red() - theme.outline.red()), std::abs(color.green() - theme.outline.green()),
                  std::abs(color.blue() - theme.outline.blue()) / 2});
    return blend(color, difference < 64 ? theme.accent : theme.outline, share);
}

} // namespace

void addShapes(PictureBuilder& picture) {
    const Theme& theme = picture.theme;
    // A crowd is thick enough to hide all the same, and is much slower to draw so.
    const bool seeThrough = picture.pane.options[panes::allFrames] && !picture.isCrowded();
    const std::vector<bool> below = belowSelection(picture);
    const SelectionMark strong{{Pass::Silhouette, Pass::Outline, Pass::Keyline},
                               theme.outline,
                               0.7,
                               !seeThrough &&
                                   std::count(picture.selected.begin(), picture.selected.end(), true) <= mostOutlined};
    const SelectionMark faint{{Pass::FaintSilhouette, Pass::FaintOutline, Pass::FaintKeyline},
                              blend(theme.outline, theme.viewport, 0.45),
                              0.3,
                              strong.isOutlined && areFewToOutline(picture.posed, below)};
    const QColor keyline = QColor::fromRgb(0x14161c);
    for (const Slot slot : picture.posed.shown) {
        if (slot == picture.ghosted) {
            addGhost(picture, slot, picture.posed.pose[slot], 0.15);
            continue;
        }
        const SelectionMark* mark = picture.selected[slot] ? &strong : below[slot] ? &faint : nullptr;
        for (const ShapeInstance& shape : picture.posed.shapes(slot)) {
            const Affine paneFromMesh = picture.posed.pose[slot] * shape.nodeFromMesh;
            QColor color = QColor::fromRgb(shape.color);
            if (mark && mark->isOutlined && !shape.mesh->simplified) {
                for (const Pass pass : mark->passes) {
                    picture.list.addShape(pass, shape.mesh, paneFromMesh,
                                          pass == mark->passes.back() ? keyline : mark->color);
                }
            } else if (mark) {
                color = tintedAsSelected(color, theme, mark->tintShare);
            }
            picture.list.addShape(Pass::Solid, shape.mesh, paneFromMesh,
                                  withAlpha(color, (seeThrough ? 0.2 : 1) * picture.opacityOf(slot) * shape.opacity));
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
