#include "ui/viewport/panes/pane_model.h"

#include "core/view/lens.h"
#include "core/view/navigation.h"
#include "ui/workspace/chosen_point.h"

#include <algorithm>
#include <utility>

namespace orrery {
namespace {

/// A camera that the user has not placed holds still through edits, so that they can be seen. It backs off for what
/// leaves the picture, and closes in only if the scene shrinks to a third, as when a mistyped number is undone.
void takeIn(Extent& shown, const Projection& projection, Extent reach) {
    const auto isOutside = [&](const Vec3& point) {
        const std::optional<Vec2> pixel = projection.toPixel(point);
        return !pixel || *pixel != glm::clamp(*pixel, 0.03 * projection.size(), 0.97 * projection.size());
    };
    if (framed(projection, reach).distance < projection.camera().distance / 3) {
        shown = std::move(reach);
    } else {
        std::ranges::copy_if(reach, std::back_inserter(shown), isOutside);
    }
}

} // namespace

PaneModel::PaneModel(Workspace& workspace, PaneState state) : workspace_(workspace), state_(std::move(state)) {
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, [this] {
        edited_ = true;
        emit changed();
    });
    // A preview of copies is no step yet.
    connect(&workspace.document(), &Document::changed, this,
            [this](const Change& change) { edited_ = edited_ || change.kind == Change::Kind::Insert; });
}

Result<PosedScene> PaneModel::posed() const {
    return posedSceneOf(workspace_.compiled(), state_, workspace_.clock().moment(), held_);
}

std::optional<Gizmo> PaneModel::gizmo(const PosedScene& posed) const {
    // Its handles would cover the steps.
    if (workspace_.explainOptions()[explainOptions::stepping]) {
        return std::nullopt;
    }
    const Tool tool = workspace_.tools()[tools::tool];
    const Property& changed = tool == Tool::Rotate  ? nodes::rotation
                              : tool == Tool::Scale ? nodes::scale
                                                    : nodes::position;
    if (!workspace_.document().lessonEditor().mayDrag(workspace_.selection().current(), changed)) {
        return std::nullopt;
    }
    if (const std::optional<RoutePoint> point = chosenPoint(workspace_)) {
        return Gizmo::on(*point, posed, projection(), workspace_.tools().values());
    }
    return Gizmo::on(workspace_.selection().ids(), posed, projection(), workspace_.tools().values());
}

void PaneModel::setState(PaneState state) {
    state_ = std::move(state);
    extents_.clear();
    emit changed();
}

void PaneModel::viewFrom(NodeId frame) {
    state_.chosenFrame = frame;
    state_.options.set(panes::throughCamera, true);
    extents_.erase(frame);
    emit changed();
}

void PaneModel::setOption(const Property& option, const Value& value) {
    state_.options.setValue(option, value);
    if (&option == &panes::isolate) {
        extents_.clear();
    } else if (&option == &panes::labels) {
        state_.fitsMoreLabels = false;
    }
    emit changed();
}

void PaneModel::fitMoreLabels() {
    state_.options.set(panes::labels, Labelling::Selected);
    state_.fitsMoreLabels = true;
    emit changed();
}

void PaneModel::toggleGridOf(NodeId frame) {
    if (frame == this->frame()) {
        setOption(panes::grid, !state_.options[panes::grid]);
        return;
    }
    if (state_.otherGrids.erase(frame) == 0) {
        state_.otherGrids.insert(frame);
    }
    emit changed();
}

Projection PaneModel::projection() const {
    const Convention convention = workspace_.scene().convention();
    if (const std::optional<Camera> lens = lensOf(workspace_.scene(), state_)) {
        return {*lens, convention, size_};
    }
    const Projection kept(state_.camera(frame()), convention, size_);
    if (state_.isPlaced(frame())) {
        return kept;
    }
    if (std::exchange(edited_, false) || !extents_.contains(frame())) {
        // After an edit, a quick look will do.
        Extent reach = extentOverTime(workspace_.compiled(), state_, workspace_.clock().moment(),
                                      extents_.contains(frame()) ? Sampling::Quick : Sampling::Thorough);
        if (const auto [shown, isNew] = extents_.try_emplace(frame(), reach); !isNew) {
            takeIn(shown->second, {framed(kept, shown->second), convention, size_}, std::move(reach));
        }
    }
    return {framed(kept, extents_.at(frame())), convention, size_};
}

void PaneModel::setCamera(const Camera& camera) {
    if (isFinite(camera.target)) {
        leaveLens();
        state_.keepCamera(frame(), camera);
        emit changed();
    }
}

void PaneModel::lookFrom(const Vec3& direction) {
    leaveLens();
    const Projection now = projection();
    state_.keepDirection(frame(), seenFrom(now.camera(), direction, now.convention()));
    emit changed();
}

void PaneModel::frameSelection() {
    if (const Result<PosedScene> seen = posed()) {
        setCamera(framed(projection(), extentOf(*seen, workspace_.selection().ids())));
    }
}

void PaneModel::frameAll() {
    setCamera(framed(projection(), extentOverTime(workspace_.compiled(), state_, workspace_.clock().moment())));
}

void PaneModel::leaveLens() {
    if (lensOf(workspace_.scene(), state_)) {
        state_.options.set(panes::throughCamera, false);
    }
}

bool PaneModel::offers(const Property& option) const {
    if (&option == &panes::shadow) {
        return state_.options[panes::grid];
    }
    if (&option == &panes::throughCamera) {
        return workspace_.scene().node(frame()).isCamera();
    }
    return &option != &panes::isolate || frame() != worldId;
}

} // namespace orrery
