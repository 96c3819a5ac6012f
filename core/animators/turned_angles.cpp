#include "core/animators/turned_angles.h"

#include "core/math/roundoff.h"

namespace orrery {

namespace {

/// In degrees, for small angles.
double degreesApart(const Mat3& first, const Mat3& second) {
    return glm::degrees(2 * magnitude(quaternionOf(glm::transpose(first) * second)));
}

/// The shares of a span at which two curves are compared. They are uneven, so that whole turns do not look still.
constexpr std::array comparedShares{0.0, 0.137, 0.5, 0.761, 1.0};

/// The keys after each angle that varies has gone to the angle that it then acts as, and all have been shifted.
Numbers shiftedAngles(const KeyframeCurve& curve, const Mat3& turn, RotationOrder order) {
    const auto turned = [&](const Vec3& angles, const Vec3& nearby) {
        return eulerAngles(turn * eulerRotation(angles, order), order, nearby);
    };
    const Vec3 first = curve.row(0);
    const Vec3 start = withoutRoundoff(turned(first, first), first);
    Mat3 newFromOld;
    for (int axis = 0; axis < 3; ++axis) {
        newFromOld[axis] = glm::round(turned(first + unitAxis(axis), start) - start);
    }
    std::vector<double> numbers;
    const std::span<const double> old = curve.values.all();
    for (std::size_t row = 0; row < old.size() / 3; ++row) {
        const Vec3 value(old[3 * row], old[3 * row + 1], old[3 * row + 2]);
        const Vec3 mapped =
            curve.hasTangents && row % 3 != 1 ? newFromOld * value : start + newFromOld * (value - first);
        const Vec3 tidy = withoutRoundoff(mapped, value);
        numbers.insert(numbers.end(), {tidy.x, tidy.y, tidy.z});
    }
    return Numbers(std::move(numbers), 3);
}

template <class RotationAt>
void replaceByQuaternions(Record& animator, const KeyframeCurve& curve, RotationAt rotationAt) {
    constexpr double tolerance = 0.01;
    constexpr int mostHalvings = 12;
    const std::span<const double> times = curve.times.all();
    std::vector<double> seconds;
    std::vector<double> numbers;
    std::vector<double> spans;
    const auto add = [&](double when, const glm::dvec4& turn) {
        seconds.push_back(when);
        numbers.insert(numbers.end(), {turn.x, turn.y, turn.z, turn.w});
    };
    const auto isSlerp = [&](double from, double to) {
        return std::ranges::all_of(comparedShares, [&](double share) {
            const glm::dvec4 between = slerp(quaternionOf(rotationAt(from)), quaternionOf(rotationAt(to)), share);
            return degreesApart(rotationOf(between), rotationAt(std::lerp(from, to, share))) <= tolerance / 2;
        });
    };
    add(times.front(), quaternionOf(rotationAt(times.front())));
    for (std::size_t span = 0; span + 1 < times.size(); ++span) {
        const bool isStep = curve.interpolationAfter(span) == Interpolation::Step;
        for (std::vector<double> ends{times[span + 1]}; !ends.empty();) {
            if (isStep || std::ldexp(ends.back() - seconds.back(), mostHalvings) <= times[span + 1] - times[span] ||
                isSlerp(seconds.back(), ends.back())) {
                add(ends.back(), quaternionOf(rotationAt(ends.back())));
                spans.push_back(static_cast<int>(isStep ? Interpolation::Step : Interpolation::Linear));
                ends.pop_back();
            } else {
                ends.push_back((seconds.back() + ends.back()) / 2);
            }
        }
    }
    const bool hasSteps = std::ranges::count(spans, static_cast<int>(Interpolation::Step)) > 0;
    animator.set(keyframes::property, KeyframeTarget::Rotation)
        .set(keyframes::times, Numbers(seconds))
        .set(keyframes::values, Numbers(numbers, 4))
        .setValue(keyframes::interpolation, hasSteps ? Value(Numbers(spans)) : keyframes::interpolation.initial);
}

} // namespace

void turnAngleKeys(Record& animator, const Mat3& turn, RotationOrder order) {
    if (turn == Mat3(1.0) || animator.isInitial(keyframes::times) || !checkAnimator(animator)) {
        return;
    }
    const Value& between = animator.value(keyframes::interpolation);
    const KeyframeCurve curve(animator[keyframes::times], animator[keyframes::values], between, 3);
    const KeyframeCurve shifted(curve.times, shiftedAngles(curve, turn, order), between, 3);
    const auto rotationAt = [&](double seconds) { return turn * eulerRotation(curve.at(seconds), order); };
    const std::span<const double> times = curve.times.all();
    for (std::size_t span = 0; span + 1 < times.size(); ++span) {
        for (const double share : comparedShares) {
            if (const double seconds = std::lerp(times[span], times[span + 1], share);
                degreesApart(eulerRotation(shifted.at(seconds), order), rotationAt(seconds)) > 1e-7) {
                replaceByQuaternions(animator, curve, rotationAt);
                return;
            }
        }
    }
    animator.set(keyframes::values, shifted.values);
}

} // namespace orrery
