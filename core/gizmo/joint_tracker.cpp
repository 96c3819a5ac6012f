#include "core/gizmo/joint_tracker.h"

#include "core/gizmo/tools.h"
#include "core/math/roundoff.h"
#include "core/view/picking.h"

namespace orrery {

std::optional<JointTracker> JointTracker::at(const PosedScene& posed, const Projection& projection, const Vec2& pixel) {
    const Rig& rig = posed.rig;
    const std::optional<SurfaceHit> hit = rig.joints().empty() ? std::nullopt : surfaceAt(posed, projection, pixel);
    if (!hit) {
        return std::nullopt;
    }
    JointTracker tracker(projection);
    for (Slot slot = hit->slot; slot != worldSlot; slot = posed.evaluator.carrier(slot, posed.moment)) {
        tracker.addHandles(posed, slot, posed.pose[hit->slot] * hit->point);
        if (!tracker.handles_.empty()) {
            tracker.value_ = tracker.followed_ = tracker.handles_.front().start;
            tracker.heldView_ = posed.viewHeldFor(slot);
            return tracker;
        }
        // No joint above a node that follows or falls moves it at once.
        if (posed.evaluator.stateOf(slot, posed.moment).value_or(NodeState()).isDetached()) {
            break;
        }
    }
    return std::nullopt;
}

void JointTracker::addHandles(const PosedScene& posed, Slot slot, const Vec3& grabbed) {
    for (const auto& [factor, value, matrix, frameFromFactor] : posed.evaluator.factorsAt(slot, posed.moment)) {
        const auto* channel = std::get_if<JointChannel>(&factor.channel);
        const Joint* joint = channel ? &posed.rig.joints(slot)[channel->index] : nullptr;
        const Affine paneFromFactor = posed.placementFrame(slot) * frameFromFactor;
        const std::optional<Affine> point = relativeTo(paneFromFactor * matrix, {.origin = grabbed});
        if (joint && joint->multiplier != 0 && point &&
            !posed.evaluator.reachingNode(posed.rig.joints()[joint->sourceIndex], posed.moment)) {
            const Record& source = posed.scene.record(joint->source);
            const double length = 30 * projection_.unitsPerPixel(grabbed) / longestAxis(paneFromFactor.linear);
            const double stride = factor.type == Factor::Type::Turn    ? 10
                                  : factor.type == Factor::Type::Slide ? length
                                                                       : 0.2;
            handles_.push_back({*joint, source, factor, paneFromFactor, point->origin,
                                posed.evaluator.ownJointValue(posed.rig.joints()[joint->sourceIndex], posed.moment),
                                stride / std::abs(joint->multiplier)});
        }
    }
}

std::optional<Vec2> JointTracker::pixelAt(const JointHandle& handle, double value) const {
    return projection_.toPixel(
        handle.paneFromFactor *
        (handle.factor.matrixFor(handle.joint.multiplier * value + handle.joint.offset) * handle.point));
}

Vec2 JointTracker::pixelsPerUnit(const JointHandle& handle, double value) const {
    const double nudge = handle.stride / 1000;
    const std::optional<Vec2> here = pixelAt(handle, value);
    const std::optional<Vec2> next = pixelAt(handle, value + nudge);
    return here && next ? (*next - *here) / nudge : Vec2(0);
}

void JointTracker::moveTo(const Vec2& pixel, const Record* tools) {
    if (handles_.size() > 1) {
        const auto agreement = [&](const JointHandle& handle) {
            const Vec2 way = pixelsPerUnit(handle, handle.start);
            return std::abs(glm::dot(way, pixel - pixelAt(handle, handle.start).value_or(pixel))) /
                   std::max(1e-9, glm::length(way));
        };
        handles_ = {std::ranges::max(handles_, {}, agreement)};
        followed_ = handles_.front().start;
    }
    const JointHandle& handle = handles_.front();
    const auto missAt = [&](double value) {
        const std::optional<Vec2> there = pixelAt(handle, value);
        return there ? glm::distance(*there, pixel) : std::numeric_limits<double>::infinity();
    };
    // It walks downhill from where it is, so that it never leaps to the far side of a ring.
    double stride = handle.stride;
    for (int step = 0; step < 200 && stride > handle.stride / 1000; ++step) {
        const double best = std::ranges::min({followed_, joint::withinLimits(handle.source, followed_ - stride),
                                              joint::withinLimits(handle.source, followed_ + stride)},
                                             {}, missAt);
        stride /= best == std::exchange(followed_, best) ? 2 : 1;
    }
    const double step =
        tools ? (*tools)[handle.source[waves::drive] == Drive::Rotate ? tools::angleStep : tools::gridStep] : 0;
    set(tools ? nearestMultiple(followed_, step) : roundedBelow(followed_, handle.stride / 100));
}

void JointTracker::set(double value) {
    value_ = joint::withinLimits(record(), value);
}

std::vector<Vec2> JointTracker::path() const {
    constexpr int strides = 18;
    const JointHandle& handle = handles_.front();
    std::vector<Vec2> pixels;
    for (int step = -2 * strides; step <= 2 * strides; ++step) {
        if (const std::optional<Vec2> there =
                pixelAt(handle, joint::withinLimits(handle.source, value_ + step * handle.stride / 2))) {
            pixels.push_back(*there);
        }
    }
    return pixels;
}

} // namespace orrery
