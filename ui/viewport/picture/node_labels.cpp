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
/// Labels that nobody asked for keep the picture much emptier.
constexpr double areaPerFittedLabel = 60'000;
constexpr double mostFittedLabels = 8;
constexpr double fittedLabelSpacing = 90;
constexpr int deepestRanked = 16;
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

int depthOf(const Rig& rig, Slot slot) {
    int depth = 0;
    for (; slot != worldSlot && depth < deepestRanked; slot = rig.parent(slot)) {
        ++depth;
    }
    return depth;
}

/// Whole assemblies come before their parts, and no label is near another.
void addLabelsThatFit(PictureBuilder& picture) {
    const Vec2& size = picture.projection.size();
    const auto most = static_cast<std::size_t>(std::clamp(size.x * size.y / areaPerFittedLabel, 2.0, mostFittedLabels));
    std::vector<Slot> candidates = picture.thinnedOut(picture.posed.shown, fittedLabelSpacing);
    std::ranges::stable_sort(candidates, {}, [&](Slot slot) { return depthOf(picture.posed.rig, slot); });
    for (const Slot slot : candidates) {
        if (picture.labels.size() >= most) {
            break;
        }
        const std::optional<Label> label = nodeLabel(picture, slot, true);
        const auto isNear = [&](const Label& other) {
            return glm::distance(toVec(other.anchor), toVec(label->anchor)) < fittedLabelSpacing;
        };
        if (label && std::ranges::none_of(picture.labels, isNear)) {
            picture.labels.push_back(*label);
        }
    }
}

} // namespace

std::optional<Label> nodeLabel(const PictureBuilder& picture, Slot slot, bool withPosition) {
    const PosedScene& posed = picture.posed;
    const Vec3& position = posed.pose[slot].origin;
    const bool isTheEye = slot == posed.frame && picture.projection.camera().clip;
    const auto pixel = isTheEye ? std::nullopt : picture.projection.toPixel(position);
    if (!pixel || !QRectF(QPointF(), toPoint(picture.projection.size())).contains(toPoint(*pixel))) {
        return std::nullopt;
    }
    const NodeId id = posed.rig.id(slot);
    const QString coordinates = roundedVector(position, decimalsFor(picture.projection));
    return Label{.style = Label::Style::Callout,
                 .anchor = toPoint(*pixel),
                 .title = shownName(posed.scene, id, longestName),
                 .color = picture.opacityOf(slot) < 1 ? picture.theme.faintText : picture.colorOf(slot),
                 .detail = withPosition && picture.pane.options[panes::coordinates]
                               ? (posed.evaluator.checkConnected(slot, posed.frame, posed.moment)
                                      ? picture.tagOf(posed.frame) + u'(' + coordinates + u')'
                                      : Text::tr("not joined"))
                               : QString(),
                 .clearance = clearanceOf(picture, slot),
                 .node = posed.table.isLocked(slot) ? std::nullopt : std::optional(id)};
}

void addNodeLabels(PictureBuilder& picture) {
    const Labelling labelling = picture.pane.options[panes::labels];
    const bool namesAll = labelling == Labelling::All || picture.pane.options[panes::allFrames];
    double room = picture.projection.size().x * picture.projection.size().y / areaPerLabel;

    for (const bool selected : {true, false}) {
        const bool withPosition = labelling == Labelling::All || (labelling == Labelling::Selected && selected);
        std::vector<Slot> wanted;
        if (withPosition || namesAll) {
            std::ranges::copy_if(picture.posed.shown, std::back_inserter(wanted),
                                 [&](Slot slot) { return picture.selected[slot] == selected; });
        }
        for (const Slot slot : picture.thinnedOut(std::move(wanted), 1.5 * std::sqrt(areaPerLabel))) {
            if (room <= 0) {
                break;
            }
            if (const std::optional<Label> label = nodeLabel(picture, slot, withPosition)) {
                picture.labels.push_back(*label);
                --room;
            }
        }
    }
    if (picture.pane.fitsMoreLabels && labelling == Labelling::Selected && !namesAll) {
        addLabelsThatFit(picture);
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
