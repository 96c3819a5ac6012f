#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/view/picking.h"
#include "ui/viewport/picture/picture_builder.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

constexpr double mostCellsToRim = 60;

/// A disc of lines, in its frame's own coordinates.
struct Grid {
    Slot frame;
    /// The two axes that span it.
    int first;
    int second;
    Vec3 center;
    double cell;
    double radius;
    double strength;
};

/// One unit for as long as that is readable, and then a power of ten.
double cellSize(double pixelsPerUnit) {
    if (pixelsPerUnit >= 7 && pixelsPerUnit <= 250) {
        return 1;
    }
    return std::pow(10.0, std::ceil(std::log10((pixelsPerUnit < 7 ? 7 : 25) / pixelsPerUnit)));
}

double pixelsPerUnitNear(const Projection& projection, const Vec3& point) {
    const Camera& camera = projection.camera();
    const double remoteness = camera.orthographic ? 1 : magnitude(point - projection.eye()) / camera.distance;
    return 1 / (projection.unitsPerPixel(camera.target) * std::max(1.0, remoteness));
}

Grid ownGrid(const PictureBuilder& picture) {
    const Projection& projection = picture.projection;
    // Straight from the front or the side the ground is edge-on, so the grid stands up to face the viewer.
    int normal = picture.pane.gridNormal(projection.convention());
    for (int axis = 0; axis < 3; ++axis) {
        if (picture.pane.options[panes::gridPlane] == GridPlane::Ground && std::abs(projection.axes()[2][axis]) == 1) {
            normal = axis;
        }
    }
    Vec3 center = projection.camera().target;
    center[normal] = 0;
    const double density = pixelsPerUnitNear(projection, center);
    return {picture.posed.frame,
            (normal + 1) % 3,
            (normal + 2) % 3,
            center,
            cellSize(density),
            0.62 * glm::length(projection.size()) / density,
            0.5};
}

Grid otherGrid(const PictureBuilder& picture, Slot frame) {
    const Affine& paneFromGrid = picture.posed.pose[frame];
    const int normal = picture.pane.gridNormal(picture.projection.convention());
    const int first = normal == 0 ? 1 : 0;
    const int second = 3 - normal - first;
    const double density = pixelsPerUnitNear(picture.projection, paneFromGrid.origin) *
                           std::max(magnitude(paneFromGrid.linear[first]), magnitude(paneFromGrid.linear[second]));
    const Vec2& size = picture.projection.size();
    const double cell = cellSize(density);
    return {frame, first, second, Vec3(0), cell, std::max(2.5 * cell, 0.75 * std::min(size.x, size.y) / density), 0.4};
}

void addGridLines(PictureBuilder& picture, const Grid& grid) {
    const Affine& paneFromGrid = picture.posed.paneFromGrid(grid.frame);
    const double radius = std::min(grid.radius, mostCellsToRim * grid.cell);
    for (const auto& [across, along] : {std::pair(grid.first, grid.second), std::pair(grid.second, grid.first)}) {
        const double firstLine = std::ceil((grid.center[across] - radius) / grid.cell);
        for (int count = 0; count <= 2 * radius / grid.cell; ++count) {
            const double line = firstLine + count;
            const double offCenter = (line * grid.cell - grid.center[across]) / radius;
            const double halfChord = std::sqrt(std::max(0.0, 1 - offCenter * offCenter));
            Vec3 middle = grid.center;
            middle[across] = line * grid.cell;
            const Vec3 half = unitAxis(along) * halfChord * radius;
            const bool isTenth = std::fmod(line, 10) == 0;
            picture.list.addLine(
                paneFromGrid * (middle - half), paneFromGrid * (middle + half),
                {withAlpha(picture.colorOf(grid.frame), grid.strength * (isTenth ? 1.4 : 0.8)), isTenth ? 1.3 : 1},
                {offCenter, -halfChord}, {offCenter, halfChord});
        }
    }
}

/// The pane's own axis is as long as fits the picture, so that its label can be read.
double ownAxisLength(const Projection& projection, int axis) {
    const QRectF room = QRectF(QPointF(), toPoint(projection.size())).adjusted(40, 28, -40, -28);
    const double longest =
        0.33 * std::min(projection.size().x, projection.size().y) * projection.unitsPerPixel(Vec3(0));
    for (const double share : {1.0, 0.8, 0.6, 0.45, 0.3}) {
        const std::optional<Vec2> tip = projection.toPixel(unitAxis(axis) * longest * share);
        if (tip && room.contains(toPoint(*tip))) {
            return longest * share;
        }
    }
    return longest * 0.3;
}

/// A label whose axis is behind a shape would seem to belong to that shape.
bool isCovered(const PictureBuilder& picture, const Vec3& point, const Vec2& pixel) {
    constexpr std::size_t mostNodesToSearch = 1000;
    const auto hit = picture.posed.shown.size() <= mostNodesToSearch
                         ? surfaceAt(picture.posed, picture.projection, pixel)
                         : std::nullopt;
    return hit &&
           picture.projection.toView(picture.posed.pose[hit->slot] * hit->point).z > picture.projection.toView(point).z;
}

void addAxes(PictureBuilder& picture, const Grid& grid) {
    const bool isOwn = grid.frame == picture.posed.frame;
    const Affine& paneFromGrid = picture.posed.paneFromGrid(grid.frame);
    const QString tag = picture.tagOf(grid.frame);
    for (int axis = 0; axis < 3; ++axis) {
        const double length = isOwn ? ownAxisLength(picture.projection, axis) : grid.radius / 6;
        const Vec3 tip = paneFromGrid * (unitAxis(axis) * length);
        const QColor color = blend(picture.theme.axes[axis], picture.theme.viewport, isOwn ? 0 : 0.3);
        picture.list.addArrow(paneFromGrid.origin, tip, {color, isOwn ? 2.4 : 1.4});
        if (isOwn) {
            picture.list.addArrow(paneFromGrid.origin, tip,
                                  {.color = withAlpha(color, 0.5), .width = 2, .onTop = true});
        }
        const std::optional<Vec2> from = picture.projection.toPixel(paneFromGrid.origin);
        const std::optional<Vec2> to = picture.projection.toPixel(tip);
        if (from && to && glm::distance(*from, *to) > 8 && (isOwn || !isCovered(picture, tip, *to))) {
            const Label label{.anchor = toPoint(*to),
                              .title = tag + u'-' + axisLetter(axis),
                              .color = color,
                              .direction = toPoint(*to - *from)};
            picture.labels.insert(isOwn ? picture.labels.begin() : picture.labels.end(), label);
        }
    }
}

void addGrid(PictureBuilder& picture, const Grid& grid) {
    if (std::isnormal(grid.cell) && std::isfinite(grid.radius) && isFinite(picture.posed.paneFromGrid(grid.frame))) {
        addGridLines(picture, grid);
        addAxes(picture, grid);
        picture.legend.push_back(
            {picture.colorOf(grid.frame),
             Text::tr("%1: cell = %2").arg(picture.tagOf(grid.frame), significantNumber(grid.cell))});
    }
}

} // namespace

void addGrids(PictureBuilder& picture) {
    const PosedScene& posed = picture.posed;
    if (picture.showsOwnGrid()) {
        addGrid(picture, ownGrid(picture));
    }
    for (const NodeId id : picture.pane.otherGrids) {
        if (!posed.isolated && posed.scene.contains(id) && posed.rig.slot(id) != posed.frame) {
            addGrid(picture, otherGrid(picture, posed.rig.slot(id)));
        }
    }
}

} // namespace orrery
