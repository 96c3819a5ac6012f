#include "ui/viewport/pane_model.h"

#include "core/view/navigation.h"

#include <algorithm>

namespace orrery {

PaneModel::PaneModel(Workspace& workspace, PaneState state) : workspace_(workspace), state_(std::move(state)) {
    connect(&workspace.document().history(), &QUndoStack::indexChanged, this, &PaneModel::takeInEdit);
}

Result<Sight> PaneModel::sight() const {
    return sightOf(workspace_.compiled(), state_, workspace_.clock().moment());
}

void PaneModel::setState(PaneState state) {
    state_ = std::move(state);
    extents_.clear();
    emit changed();
}

void PaneModel::viewFrom(NodeId frame) {
    state_.chosenFrame = frame;
    extents_.erase(frame);
    emit changed();
}

void PaneModel::setOption(const Property& option, const Value& value) {
    state_.options.setValue(option, value);
    if (&option == &panes::isolate) {
        extents_.clear();
    }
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
    const Projection kept(state_.camera(frame()), convention, size_);
    if (state_.cameras.contains(frame())) {
        return kept;
    }
    if (!extents_.contains(frame())) {
        extents_[frame()] = extentOverTime(workspace_.compiled(), state_, workspace_.clock().moment());
    }
    return {framed(kept, extents_.at(frame())), convention, size_};
}

/// A camera that the user has not touched backs off when an edit puts something outside the picture, and otherwise
/// holds still, so that the edit can be seen.
void PaneModel::takeInEdit() {
    const auto known = extents_.find(frame());
    if (known == extents_.end() || state_.cameras.contains(frame())) {
        return;
    }
    const Projection now = projection();
    Extent reach = extentOverTime(workspace_.compiled(), state_, workspace_.clock().moment());
    const bool allInside = std::ranges::all_of(reach, [&](const Vec3& point) {
        const std::optional<Vec2> pixel = now.toPixel(point);
        return pixel && *pixel == glm::clamp(*pixel, Vec2(0), size_);
    });
    // The same goes for a scene that has shrunk to a speck, as when a mistyped number is undone.
    if (!allInside || framed(now, reach).distance < now.camera().distance / 20) {
        known->second = std::move(reach);
        emit changed();
    }
}

void PaneModel::setCamera(const Camera& camera) {
    if (isFinite(camera.target)) {
        state_.keepCamera(frame(), camera);
        emit changed();
    }
}

void PaneModel::lookFrom(const Vec3& direction) {
    const Projection now = projection();
    const Camera turned = seenFrom(now.camera(), direction, now.convention());
    const bool isUntouched = !state_.cameras.contains(frame());
    setCamera(isUntouched ? framed({turned, now.convention(), size_}, extents_.at(frame())) : turned);
}

void PaneModel::frameSelection() {
    if (const Result<Sight> seen = sight()) {
        setCamera(framed(projection(), extentOf(*seen, workspace_.selection().ids())));
    }
}

void PaneModel::frameAll() {
    setCamera(framed(projection(), extentOverTime(workspace_.compiled(), state_, workspace_.clock().moment())));
}

} // namespace orrery
