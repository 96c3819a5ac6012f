#include "core/eval/pose.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <algorithm>

namespace orrery {
namespace {

/// frameFromAncestor, kept as a shift and then a linear map. Two origins that are far away but close to each other
/// then cancel before anything is rounded.
struct AncestorView {
    Slot ancestor;
    Mat3 linear{1.0};
    /// The frame's origin in the ancestor's coordinates.
    Vec3 origin{0.0};

    Affine of(const Affine& ancestorFromNode) const {
        return {linear * ancestorFromNode.linear, linear * (ancestorFromNode.origin - origin)};
    }
};

/// The frame itself, then each of its ancestors up to the world.
tl::expected<std::vector<AncestorView>, FrameError> viewsFrom(const Rig& rig, Slot frame, const Moment& moment) {
    std::vector<AncestorView> views{{frame}};
    for (Slot slot = frame; slot != worldSlot; slot = rig.parent(slot)) {
        const Affine local = rig.local(slot, moment);
        const std::optional<Mat3> inverse = inverted(local.linear);
        if (!inverse) {
            const auto cause = isFinite(local) ? FrameError::Cause::NoInverse : FrameError::Cause::Overflow;
            return tl::make_unexpected(FrameError{cause, rig.id(slot)});
        }
        views.push_back({rig.parent(slot), views.back().linear * *inverse, local * views.back().origin});
    }
    return views;
}

} // namespace

QString FrameError::message(const Scene& scene, const Moment& moment) const {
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
    const Slot target = rig.slot(of);
    const AncestorView& common =
        *std::ranges::find_if(*views, [&](const AncestorView& view) { return rig.isWithin(target, view.ancestor); });
    std::vector<Slot> path;
    for (Slot slot = target; slot != common.ancestor; slot = rig.parent(slot)) {
        path.push_back(slot);
    }
    Affine frameFromNode = common.of({});
    for (auto slot = path.rbegin(); slot != path.rend(); ++slot) {
        const Affine local = rig.local(*slot, moment);
        frameFromNode = slot == path.rbegin() ? common.of(local) : frameFromNode * local;
    }
    if (!isFinite(frameFromNode)) {
        return tl::make_unexpected(FrameError{FrameError::Cause::Overflow, of});
    }
    return frameFromNode;
}

tl::expected<Pose, FrameError> poseIn(const Rig& rig, NodeId in, const Moment& moment) {
    const auto views = viewsFrom(rig, rig.slot(in), moment);
    if (!views) {
        return tl::make_unexpected(views.error());
    }
    Pose pose(rig.size());
    Slot finishedBranch = worldSlot;
    for (const AncestorView& view : *views) {
        pose[view.ancestor] = view.of({});
        for (Slot branch = view.ancestor + 1; branch < rig.subtreeEnd(view.ancestor); branch = rig.subtreeEnd(branch)) {
            if (branch == finishedBranch) {
                continue;
            }
            pose[branch] = view.of(rig.local(branch, moment));
            for (Slot slot = branch + 1; slot < rig.subtreeEnd(branch); ++slot) {
                pose[slot] = pose[rig.parent(slot)] * rig.local(slot, moment);
            }
        }
        finishedBranch = view.ancestor;
    }
    return pose;
}

} // namespace orrery
