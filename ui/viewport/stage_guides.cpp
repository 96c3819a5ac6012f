#include "ui/viewport/stage.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr double smallAxesInPixels = 20;
constexpr double currentAxesInPixels = 34;
constexpr double turnAxisInPixels = 60;
/// With more sets of axes than this, letters on each would be a thicket.
constexpr std::size_t mostLettered = 8;

/// The true directions and proportions of the node's axes, at a fixed size on the screen.
void addNodeAxes(Stage& stage, Slot slot, bool lettered) {
    const Affine& paneFromNode = stage.sight.pose[slot];
    const bool selected = stage.selected[slot];
    const double longest = longestAxis(paneFromNode.linear);
    const Mat3 directions = longest > 0 ? paneFromNode.linear / longest : Mat3(1.0);
    const double length = (slot == stage.current ? currentAxesInPixels : smallAxesInPixels) *
                          stage.projection.unitsPerPixel(paneFromNode.origin);
    const std::optional<Vec2> origin = stage.projection.toPixel(paneFromNode.origin);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 tip = paneFromNode.origin + directions[axis] * length;
        if (selected && stage.sight.showsAsAxes(slot)) {
            stage.list.addLine(paneFromNode.origin, tip, {.color = stage.theme.outline, .width = 5, .onTop = true});
        }

        const std::optional<Vec2> end = lettered ? stage.projection.toPixel(tip) : std::nullopt;
        if (origin && end && glm::distance(*origin, *end) > 6) {
            stage.labels.push_back({.anchor = toPoint(*end),
                                    .title = axisLetter(axis),
                                    .color = stage.theme.axes[axis],
                                    .direction = toPoint(*end - *origin)});
        }
    }
    addSmallAxes(stage, paneFromNode, slot == stage.current ? currentAxesInPixels : smallAxesInPixels);
}

void addLinkAndTurns(Stage& stage, Slot slot) {
    const Sight& sight = stage.sight;
    const Affine paneFromParent = mountIn(sight.pose, sight.rig, slot, sight.moment);
    if (!sight.isolated || slot != sight.frame) {
        stage.list.addArrow(sight.pose[slot].origin, paneFromParent.origin,
                            {.color = withAlpha(stage.colorOf(slot), 0.9), .width = 1.4, .onTop = true});
    }
    for (const auto& [wave, seconds, value, parentFromWave] : sight.rig.wavesOf(slot, sight.moment)) {
        if (wave.channel != Channel::Rotate) {
            continue;
        }
        const Vec3 point = paneFromParent * (parentFromWave * wave.center);
        const Vec3 direction = paneFromParent.linear * (parentFromWave.linear * wave.axis);
        const Vec3 half = direction / magnitude(direction) * turnAxisInPixels * stage.projection.unitsPerPixel(point);
        stage.list.addArrow(point - half, point + half,
                            {.color = stage.colorOf(slot), .width = 1.8, .dashed = true, .onTop = true});
    }
}

/// Each line has the colour of the coordinate that it measures.
void addDropLines(Stage& stage) {
    const Vec3 point = stage.sight.pose[stage.current].origin;
    const int up = stage.projection.convention().upIndex();
    Vec3 foot = point;
    foot[up] = 0;
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 end = foot;
        end[axis] = 0;
        stage.list.addLine(end, axis == up ? point : foot,
                           {.color = stage.theme.axes[axis], .width = 1.5, .dashed = true});
    }
}

} // namespace

void addGuides(Stage& stage) {
    const Sight& sight = stage.sight;
    const bool allFrames = stage.pane.options[panes::allFrames];
    std::vector<Slot> withAxes;
    for (const Slot slot : sight.shown) {
        const bool hasGridAxes = slot == sight.frame && stage.pane.options[panes::grid];
        if (!hasGridAxes && slot != stage.underGizmo &&
            (allFrames || slot == stage.current || sight.showsAsAxes(slot))) {
            withAxes.push_back(slot);
        }
        for (const ShapeInstance& shape : sight.table.shapes(slot)) {
            // A skin would hide its bones.
            if (shape.isBone && sight.table.hasSkins()) {
                const Affine paneFromBone = sight.pose[slot] * shape.nodeFromMesh;
                stage.list.addLine(paneFromBone * Vec3(0, -0.5, 0), paneFromBone * Vec3(0, 0.5, 0),
                                   {.color = withAlpha(stage.colorOf(slot), 0.9), .width = 2.5, .onTop = true});
            }
        }

        if (slot == stage.current) {
            addDropLines(stage);
        }
    }
    for (const Slot slot : allFrames ? stage.thinnedOut(sight.shown, turnAxisInPixels) : std::vector<Slot>()) {
        addLinkAndTurns(stage, slot);
    }
    withAxes = stage.thinnedOut(std::move(withAxes), 2.5 * smallAxesInPixels);
    for (const Slot slot : withAxes) {
        const auto sharesOrigin = [&](Slot other) {
            return other != slot && (other < slot || other == stage.current) &&
                   sight.pose[other].origin == sight.pose[slot].origin;
        };
        addNodeAxes(stage, slot,
                    slot == stage.current ||
                        (withAxes.size() <= mostLettered && std::ranges::none_of(withAxes, sharesOrigin)));
    }
}

void addSmallAxes(Stage& stage, const Affine& paneFromNode, double pixels, double opacity) {
    const double longest = longestAxis(paneFromNode.linear);
    const Mat3 axes = (longest > 0 ? paneFromNode.linear / longest : Mat3(1.0)) *
                      (pixels * stage.projection.unitsPerPixel(paneFromNode.origin));
    for (int axis = 0; axis < 3; ++axis) {
        stage.list.addLine(paneFromNode.origin, paneFromNode.origin + axes[axis],
                           {.color = withAlpha(stage.theme.axes[axis], opacity), .width = 2, .onTop = true});
    }
}

} // namespace orrery
