#pragma once

#include "core/motion/keyframe_curve.h"
#include "core/scene/scene.h"

/// Few keys for many samples. Every sample is within the tolerance of the curve, and every key is one of the samples.
namespace orrery {

struct FittedKeys {
    /// Of the numbers in a value: 1, 3, or 4 for a quaternion.
    int width;
    /// Otherwise it is linear.
    bool isCubic = false;
    std::vector<double> times = {};
    /// One for each time, or three if it is cubic: the tangent before, the value and the tangent after.
    std::vector<glm::dvec4> rows = {};

    /// The rows, one after another.
    std::vector<double> numbers() const;
    Interpolation interpolation() const { return isCubic ? Interpolation::Cubic : Interpolation::Linear; }
    std::shared_ptr<const KeyframeCurve> curve() const;
};

/// The time of each frame of the timeline. There are none if so many nodes would have over 2 million samples.
std::vector<double> timesToSample(const Scene& scene, std::size_t nodeCount);

/// There is a finite sample for each of the rising times, and at least one. What holds still gets one key.
FittedKeys fitKeys(std::span<const double> times, std::span<const glm::dvec4> samples, int width, double tolerance);

/// For one of the vectors of these placements.
FittedKeys fitKeys(std::span<const double> times, std::span<const Placement> samples, Vec3 Placement::* vector,
                   double tolerance);

/// The samples are unit quaternions of either sign.
FittedKeys fitQuaternions(std::span<const double> times, std::vector<glm::dvec4> samples, double degrees);

/// Angles, unless quaternions need far fewer keys, as they do close to gimbal lock.
FittedKeys fitRotation(std::span<const double> times, std::span<const Placement> samples, double degrees);

} // namespace orrery
