#include "ui/viewport/picture/picture_builder.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr double smallAxesInPixels = 20;
constexpr double currentAxesInPixels = 34;
constexpr double turnAxisInPixels = 60;
/// With more sets of axes than this, letters on each would be a thicket.
constexpr std::size_t mostLettered = 8;

/// The true directions and proportions of the node's axes, at a fixed size on the screen.
void addNodeAxes(PictureBuilder& picture, Slot slot, bool lettered) {
    const Affine& paneFromNode = picture.posed.pose[slot];
    const bool selected = picture.selected[slot];
    const double longest = longestAxis(paneFromNode.linear);
    const Mat3 directions = longest > 0 ? paneFromNode.linear / longest : Mat3(1.0);
    const double length = (slot == picture.current ? currentAxesInPixels : smallAxesInPixels) *
                          picture.projection.unitsPerPixel(paneFromNode.origin);
    const std::optional<Vec2> origin = picture.projection.toPixel(paneFromNode.origin);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 tip = paneFromNode.origin + directions[axis] * length;
        if (selected && picture.posed.showsAsAxes(slot)) {
            picture.list.addLine(paneFromNode.origin, tip, {.color = picture.theme.outline, .width = 5, .onTop = true});
        }

        const std::optional<Vec2> end = lettered ? picture.projection.toPixel(tip) : std::nullopt;
        if (origin && end && glm::distance(*origin, *end) > 6) {
            picture.labels.push_back({.anchor = toPoint(*end),
                                      .title = axisLetter(axis),
                                      .color = picture.theme.axes[axis],
                                      .direction = toPoint(*end - *origin)});
        }
    }
    addSmallAxes(picture, paneFromNode, slot == picture.current ? currentAxesInPixels : smallAxesInPixels,
                 picture.opacityOf(slot));
}

void addLinkAndTurns(PictureBuilder& picture, Slot slot) {
    const PosedScene& posed = picture.posed;
    const Affine paneFromParent = posed.placementFrame(slot);
    if (!posed.isolated || slot != posed.frame) {
        picture.list.addArrow(
            posed.pose[slot].origin, posed.pose[posed.evaluator.carrier(slot, posed.moment)].origin,
            {.color = withAlpha(picture.colorOf(slot), 0.9 * picture.opacityOf(slot)), .width = 1.4, .onTop = true});
    }
    for (const auto& [factor, value, matrix, frameFromFactor] : posed.evaluator.factorsAt(slot, posed.moment)) {
        if (factor.type != Factor::Type::Turn || factor.animator < 0) {
            continue;
        }
        const Vec3 point = paneFromParent * (frameFromFactor * factor.center);
        const Vec3 direction = paneFromParent.linear * (frameFromFactor.linear * factor.axis);
        const Vec3 half = direction / magnitude(direction) * turnAxisInPixels * picture.projection.unitsPerPixel(point);
        picture.list.addArrow(point - half, point + half,
                              {.color = picture.colorOf(slot), .width = 1.8, .dashed = true, .onTop = true});
    }
}

/// Each line has the colour of the coordinate that it measures.
void addDropLines(PictureBuilder& picture) {
    const Vec3 point = picture.posed.pose[picture.current].origin;
    const int up = picture.pane.gridNormal(picture.projection.convention());
    Vec3 foot = point;
    foot[up] = 0;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 end = foot;
        end[axis] = 0;
        picture.list.addLine(end, axis == up ? point : foot,
                             {.color = picture.theme.axes[axis], .width = 1.5, .dashed = true});
    }
}

} // namespace

void addGuides(PictureBuilder& picture) {
    const PosedScene& posed = picture.posed;
    const bool allFrames = picture.pane.options[panes::allFrames];
    std::vector<Slot> withAxes;
    for (const Slot slot : posed.shown) {
        const bool hasGridAxes = slot == posed.frame && picture.pane.options[panes::grid];
        // The last joint of a limb has no shape, but shows as the tip of its parent's bone.
        const bool endsBone = posed.table.hasSkins() && !picture.selected[slot] &&
                              std::ranges::any_of(posed.shapes(posed.rig.parent(slot)), &ShapeInstance::isBone);
        if (!hasGridAxes && slot != picture.underGizmo &&
            (allFrames || slot == picture.current || (posed.showsAsAxes(slot) && !endsBone))) {
            withAxes.push_back(slot);
        }
        for (const ShapeInstance& shape : posed.shapes(slot)) {
            // A skin would hide its bones.
            if (shape.isBone && posed.table.hasSkins()) {
                const Affine paneFromBone = posed.pose[slot] * shape.nodeFromMesh;
                picture.list.addLine(paneFromBone * Vec3(0, -0.5, 0), paneFromBone * Vec3(0, 0.5, 0),
                                     {.color = withAlpha(picture.colorOf(slot), 0.9), .width = 2.5, .onTop = true});
            }
        }

        if (slot == picture.current) {
            addDropLines(picture);
        }
    }
    for (const Slot slot : allFrames ? picture.thinnedOut(posed.shown, turnAxisInPixels) : std::vector<Slot>()) {
        addLinkAndTurns(picture, slot);
    }
    withAxes = picture.thinnedOut(std::move(withAxes), 2.5 * smallAxesInPixels);
    for (const Slot slot : withAxes) {
        const auto sharesOrigin = [&](Slot other) {
            return other != slot && (other < slot || other == picture.current) &&
                   posed.pose[other].origin == posed.pose[slot].origin;
        };
        addNodeAxes(picture, slot,
                    slot == picture.current || (withAxes.size() <= mostLettered && !posed.table.hasModels() &&
                                                std::ranges::none_of(withAxes, sharesOrigin)));
    }
}

void addSmallAxes(PictureBuilder& picture, const Affine& paneFromNode, double pixels, double opacity) {
    const double longest = longestAxis(paneFromNode.linear);
    const Mat3 axes = (longest > 0 ? paneFromNode.linear / longest : Mat3(1.0)) *
                      (pixels * picture.projection.unitsPerPixel(paneFromNode.origin));
    for (int axis = 0; axis < 3; ++axis) {
        picture.list.addLine(paneFromNode.origin, paneFromNode.origin + axes[axis],
                             {.color = withAlpha(picture.theme.axes[axis], opacity), .width = 2, .onTop = true});
    }
}

} // namespace orrery
