#include "core/gizmo/joint_pull.h"

#include "core/gizmo/tools.h"
#include "core/math/tidy.h"
#include "core/view/picking.h"

namespace orrery {

std::optional<JointPull> JointPull::at(const Sight& sight, const Projection& projection, const Vec2& pixel) {
    const Rig& rig = sight.rig;
    const std::optional<SurfaceHit> hit = rig.joints().empty() ? std::nullopt : surfaceAt(sight, projection, pixel);
    JointPull pull(projection);
    for (Slot slot = hit ? hit->slot : worldSlot; slot != worldSlot; slot = rig.base(slot)) {
        pull.addLevers(sight, slot, sight.pose[hit->slot] * hit->point);
        if (!pull.levers_.empty()) {
            pull.value_ = pull.followed_ = pull.levers_.front().start;
            if (rig.isWithin(sight.frame, slot)) {
                pull.heldView_ = {rig.id(rig.parent(slot)), sight.pose[rig.parent(slot)]};
            }
            return pull;
        }
    }
    return std::nullopt;
}

void JointPull::addLevers(const Sight& sight, Slot slot, const Vec3& grabbed) {
    const std::vector<Joint>& joints = sight.rig.joints();
    for (const auto& [wave, seconds, value, parentFromWave] : sight.rig.wavesOf(slot, sight.moment)) {
        const auto found =
            std::ranges::find(joints, Address{sight.rig.id(slot), Part::Animator, wave.index}, &Joint::address);
        const Affine paneFromWave = mountIn(sight.pose, sight.rig, slot, sight.moment) * parentFromWave;
        const Affine paneFromPoint = paneFromWave * wave.factorFor(value);
        const std::optional<Mat3> inverse = inverted(paneFromPoint.linear);
        if (found != joints.end() && found->multiplier != 0 && inverse) {
            const Record& source = sight.scene.record(found->source);
            const double length = 30 * projection_.unitsPerPixel(grabbed) / longestAxis(paneFromWave.linear);
            const double stride = wave.channel == Channel::Rotate ? 10 : wave.channel == Channel::Move ? length : 0.2;
            levers_.push_back({*found, source, wave, paneFromWave, *inverse * (grabbed - paneFromPoint.origin),
                               joint::withinLimits(source, source[joint::value]),
                               stride / std::abs(found->multiplier)});
        }
    }
}

std::optional<Vec2> JointPull::pixelAt(const Lever& lever, double value) const {
    return projection_.toPixel(
        lever.paneFromWave * (lever.wave.factorFor(lever.joint.multiplier * value + lever.joint.offset) * lever.point));
}

Vec2 JointPull::pixelsPerUnit(const Lever& lever, double value) const {
    const double nudge = lever.stride / 1000;
    const std::optional<Vec2> here = pixelAt(lever, value);
    const std::optional<Vec2> next = pixelAt(lever, value + nudge);
    return here && next ? (*next - *here) / nudge : Vec2(0);
}

void JointPull::moveTo(const Vec2& pixel, const Record* tools) {
    if (levers_.size() > 1) {
        const auto agreement = [&](const Lever& lever) {
            const Vec2 way = pixelsPerUnit(lever, lever.start);
            return std::abs(glm::dot(way, pixel - pixelAt(lever, lever.start).value_or(pixel))) /
                   std::max(1e-9, glm::length(way));
        };
        levers_ = {std::ranges::max(levers_, {}, agreement)};
        followed_ = levers_.front().start;
    }
    const Lever& lever = levers_.front();
    const auto missAt = [&](double value) {
        const std::optional<Vec2> there = pixelAt(lever, value);
        return there ? glm::distance(*there, pixel) : std::numeric_limits<double>::infinity();
    };
    // It walks downhill from where it is, so that it never leaps to the far side of a ring.
    double stride = lever.stride;
    for (int step = 0; step < 200 && stride > lever.stride / 1000; ++step) {
        const double best = std::ranges::min({followed_, joint::withinLimits(lever.source, followed_ - stride),
                                              joint::withinLimits(lever.source, followed_ + stride)},
                                             {}, missAt);
        stride /= best == std::exchange(followed_, best) ? 2 : 1;
    }
    const double step =
        tools ? (*tools)[lever.source[waves::channel] == Channel::Rotate ? tools::angleStep : tools::gridStep] : 0;
    set(tools ? nearestMultiple(followed_, step) : roundedBelow(followed_, lever.stride / 100));
}

void JointPull::set(double value) {
    value_ = joint::withinLimits(record(), value);
}

std::vector<Vec2> JointPull::path() const {
    constexpr int strides = 18;
    const Lever& lever = levers_.front();
    std::vector<Vec2> pixels;
    for (int step = -2 * strides; step <= 2 * strides; ++step) {
        if (const std::optional<Vec2> there =
                pixelAt(lever, joint::withinLimits(lever.source, value_ + step * lever.stride / 2))) {
            pixels.push_back(*there);
        }
    }
    return pixels;
}

} // namespace orrery
