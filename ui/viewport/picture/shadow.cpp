#include "ui/viewport/picture/picture_builder.h"

#include <QPainter>

namespace orrery {
namespace {

/// The shadow is made without the graphics card, in about 20 nanoseconds for each.
constexpr std::size_t mostShadowTriangles = 1'000'000;
/// In widths of the picture at the camera's target. What is farther off would only make the shadow coarse.
constexpr double shadowReach = 1.2;
/// Room for the soft edge, and for the pool of light.
constexpr double shadowMargin = 1.5;

/// On a dark background, a shadow shows only in a pool of light.
QImage inLight(const QImage& shadow, const Theme& theme) {
    QImage image(shadow.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const bool isDark = theme.viewport.lightnessF() < 0.5;
    if (isDark) {
        QRadialGradient pool(QRectF(image.rect()).center(), image.width() / 2.0 - 1);
        for (const auto& [place, strength] : {std::pair(0.0, 1.0), {0.45, 0.85}, {0.8, 0.2}, {1.0, 0.0}}) {
            pool.setColorAt(place, withAlpha(theme.faintText, 0.17 * strength));
        }
        painter.fillRect(image.rect(), pool);
    }
    painter.setOpacity(isDark ? 0.8 : 0.4);
    painter.drawImage(0, 0, shadow);
    return image;
}

/// The second points out of the grid's plane: up, or out of a wall toward the viewer.
Mat3 floorAxes(const PictureBuilder& picture) {
    const Projection& projection = picture.projection;
    const Convention& convention = projection.convention();
    const int normal = picture.pane.gridNormal(convention);
    if (normal == convention.upIndex()) {
        return {unitAxis(0), convention.up(), convention.front()};
    }
    const Vec3 viewer = projection.camera().orthographic ? projection.axes()[2] : projection.eye();
    const Vec3 out = unitAxis(normal) * std::copysign(1.0, viewer[normal]);
    return {glm::cross(out, convention.up()), out, convention.up()};
}

} // namespace

void addShadow(PictureBuilder& picture, ShadowMap& map) {
    const Projection& projection = picture.projection;
    const Affine floorFromPane{glm::transpose(floorAxes(picture))};
    const bool isFromAbove =
        (floorFromPane * (projection.camera().orthographic ? projection.axes()[2] : projection.eye())).y > 0;
    if (!picture.pane.options[panes::shadow] || !picture.showsOwnGrid() || picture.isCrowded() || !isFromAbove) {
        return;
    }
    const double width =
        projection.unitsPerPixel(projection.camera().target) * std::max(projection.size().x, projection.size().y);
    const Box seen = Box::around(floorFromPane * projection.camera().target, Vec3(shadowReach * width));

    std::vector<ShadowMap::Caster> casters;
    std::size_t triangles = 0;
    Box all;
    bool hasGround = false;
    for (const Slot slot : picture.posed.shown) {
        for (const ShapeInstance& shape : picture.posed.shapes(slot)) {
            const Affine floorFromMesh = floorFromPane * picture.posed.pose[slot] * shape.nodeFromMesh;
            const Box box = shape.mesh->bounds.mapped(floorFromMesh);
            const Material& material = shape.mesh->mesh.material;
            // A ground takes the shadow, and casts none.
            const double flatness = magnitude(box.halfSize()) / 100;
            hasGround = hasGround || (std::abs(box.high.y) <= flatness && box.halfSize().y <= box.halfSize().x);
            if (box.high.y > flatness && box.overlaps(seen) && slot != picture.ghosted) {
                const auto& lighter = shape.mesh->rough ? shape.mesh->rough : shape.mesh->simplified;
                casters.push_back({lighter ? lighter : shape.mesh, floorFromMesh,
                                   shape.opacity * (material.alpha == Material::Alpha::Blend ? material.opacity : 1)});
                all.add({glm::max(box.low, seen.low), glm::min(box.high, seen.high)});
                triangles += casters.back().mesh->mesh.indices.size() / 3;
            }
        }
    }
    const Vec3 half = all.halfSize();
    const double side = 2 * shadowMargin * std::max(std::hypot(half.x, half.z), half.y / 2);
    if (casters.empty() || triangles > mostShadowTriangles || !std::isnormal(side)) {
        return;
    }
    const Vec3 middle(all.center().x, 0, all.center().z);
    for (ShadowMap::Caster& caster : casters) {
        caster.squareFromMesh = {caster.squareFromMesh.linear / side, (caster.squareFromMesh.origin - middle) / side};
    }
    picture.list.addShadow(hasGround ? Pass::Shadow : Pass::ShadowBehind,
                           inLight(map.imageOf(std::move(casters)), picture.theme),
                           Affine{glm::transpose(floorFromPane.linear)} * Affine{Mat3(side), middle});
}

} // namespace orrery
