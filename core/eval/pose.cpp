#include "core/eval/pose.h"

#include "core/eval/propagator.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>

namespace orrery {
namespace {

/// The frame itself, then its base, and so on up to the world. Their slots go down.
tl::expected<std::vector<AncestorView>, FrameError> viewsFrom(const Rig& rig, Slot frame, const Moment& moment) {
    if (rig.isStepped() && moment.tick > Rig::lastSteppedTick) {
        return tl::make_unexpected(FrameError{FrameError::Cause::TooLate, worldId});
    }
    std::vector<AncestorView> views{{frame}};
    for (Slot slot = frame; slot != worldSlot; slot = rig.base(slot)) {
        const Affine local = rig.local(slot, moment);
        const std::optional<Mat3> inverse = inverted(local.linear);
        if (!inverse) {
            const auto cause = isFinite(local) ? FrameError::Cause::NoInverse : FrameError::Cause::Overflow;
            return tl::make_unexpected(FrameError{cause, rig.id(slot)});
        }
        views.push_back({rig.base(slot), views.back().linear * *inverse, local * views.back().origin});
    }
    return views;
}

} // namespace

QString FrameError::message(const Scene& scene, const Moment& moment) const {
    if (cause == Cause::TooLate) {
        return Text::tr("A scene that steers, follows or falls can be run up to frame %1.")
            .arg(roundedNumber(Rig::lastSteppedTick, 0));
    }
    const QString sentence =
        cause == Cause::NoInverse
            ? Text::tr("\"%1\" has a zero scale at frame %2, so its frame has no inverse and nothing can be "
                       "measured in it.")
            : Text::tr("The matrix of \"%1\" is too large to compute at frame %2.");
    return sentence.arg(oneLine(scene.name(node)), roundedNumber(moment.tick, 3));
}

tl::expected<Affine, FrameError> transform(const Rig& rig, NodeId of, NodeId in, const Moment& moment) {
    const auto views = viewsFrom(rig, rig.slot(in), moment);
    if (!views) {
        return tl::make_unexpected(views.error());
    }
    std::vector<Slot> path;
    auto common = views->begin();
    for (Slot slot = rig.slot(of); slot != common->ancestor;) {
        if (slot > common->ancestor) {
            path.push_back(std::exchange(slot, rig.base(slot)));
        } else {
            ++common;
        }
    }
    Affine frameFromNode = common->of({});
    for (auto slot = path.rbegin(); slot != path.rend(); ++slot) {
        const Affine local = rig.local(*slot, moment);
        frameFromNode = slot == path.rbegin() ? common->of(local) : frameFromNode * local;
    }
    if (!isFinite(frameFromNode)) {
        return tl::make_unexpected(FrameError{FrameError::Cause::Overflow, of});
    }
    return frameFromNode;
}

tl::expected<Pose, FrameError> poseIn(const Rig& rig, NodeId in, const Moment& moment, const PoseOptions& options) {
    return viewsFrom(rig, rig.slot(in), moment).map([&](std::vector<AncestorView> views) {
        return rig.propagator().pose(std::move(views), moment, options);
    });
}

Pose Pose::seenThrough(const Affine& otherFromFrame) const {
    auto seen = std::make_shared<std::vector<Rows>>(*rows_);
    std::ranges::for_each(*seen, [left = Rows::of(otherFromFrame)](Rows& matrix) { matrix = left * matrix; });
    return Pose(std::move(seen));
}

Affine placementFrameIn(const Pose& pose, const Rig& rig, Slot slot, const Moment& moment) {
    const std::optional<Affine> goalFrame = rig.goalFrame(slot, moment);
    return goalFrame ? pose[worldSlot] * *goalFrame : pose[rig.parent(slot)];
}

} // namespace orrery
