#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "ui/viewport/picture/picture_builder.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

/// A picture has room for one label in this many square pixels.
constexpr double areaPerLabel = 16'000;
constexpr int longestName = 16;

/// Two decimals, or more in a scene so small that two would hide its motion.
int decimalsFor(const Projection& projection) {
    const double finest = 3 * projection.unitsPerPixel(projection.camera().target);
    return static_cast<int>(std::clamp(std::ceil(-std::log10(finest)), 2.0, 12.0));
}

/// How far off a label has to be to leave a shape around the node's origin uncovered.
double clearanceOf(const PictureBuilder& picture, Slot slot) {
    const Affine& paneFromNode = picture.posed.pose[slot];
    double reach = 0;
    if (const auto shapes = picture.posed.shapes(slot); !shapes.empty()) {
        const Mat3 box = paneFromNode.linear * shapes[0].nodeFromMesh.linear * scaling(shapes[0].mesh->halfSize);
        reach = std::min({magnitude(box[0]), magnitude(box[1]), magnitude(box[2])});
    }
    return std::min(70.0, reach / picture.projection.unitsPerPixel(paneFromNode.origin));
}

/// Labels that point away from the middle of their nodes stay on their own side, and their lines do not cross.
void pointOutward(std::vector<Label>& labels) {
    QPointF middle;
    for (const Label& label : labels) {
        middle += label.anchor / static_cast<double>(labels.size());
    }
    for (Label& label : labels) {
        label.direction = label.anchor - middle + QPointF(3, -3);
    }
}

} // namespace

void addNodeLabels(PictureBuilder& picture) {
    const PosedScene& posed = picture.posed;
    const Labelling labelling = picture.pane.options[panes::labels];
    const bool namesAll = labelling == Labelling::All || picture.pane.options[panes::allFrames];
    const QRectF bounds(QPointF(), toPoint(picture.projection.size()));
    const QString tag = picture.tagOf(posed.frame);
    const int decimals = decimalsFor(picture.projection);
    double room = bounds.width() * bounds.height() / areaPerLabel;

    for (const bool selected : {true, false}) {
        const bool withPosition = labelling == Labelling::All || (labelling == Labelling::Selected && selected);
        std::vector<Slot> wanted;
        if (withPosition || namesAll) {
            std::ranges::copy_if(posed.shown, std::back_inserter(wanted),
                                 [&](Slot slot) { return picture.selected[slot] == selected; });
        }
        for (const Slot slot : picture.thinnedOut(std::move(wanted), 1.5 * std::sqrt(areaPerLabel))) {
            if (room <= 0) {
                break;
            }
            const Vec3& position = posed.pose[slot].origin;
            const bool isTheEye = slot == posed.frame && picture.projection.camera().clip;
            const auto pixel = isTheEye ? std::nullopt : picture.projection.toPixel(position);
            if (pixel && bounds.contains(toPoint(*pixel))) {
                const NodeId id = posed.rig.id(slot);
                picture.labels.push_back(
                    {.style = Label::Style::Callout,
                     .anchor = toPoint(*pixel),
                     .title = shownName(posed.scene, id, longestName),
                     .color = picture.colorOf(slot),
                     .detail = withPosition ? tag + u'(' + roundedVector(position, decimals) + u')' : QString(),
                     .clearance = clearanceOf(picture, slot),
                     .node = posed.table.isLocked(slot) ? std::nullopt : std::optional(id)});
                --room;
            }
        }
    }
    pointOutward(picture.labels);
}

void addCallout(PictureBuilder& picture, const Vec3& point, const QString& title, const QColor& color,
                const QString& detail) {
    if (const std::optional<Vec2> pixel = picture.projection.toPixel(point)) {
        picture.labels.push_back({.style = Label::Style::Callout,
                                  .anchor = toPoint(*pixel),
                                  .title = title,
                                  .color = color,
                                  .detail = detail});
    }
}

} // namespace orrery
