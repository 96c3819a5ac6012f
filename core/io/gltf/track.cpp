#include "core/io/gltf/track.h"

namespace orrery {

namespace {

/// Two keys at one time are a jump, for which the first moves back as little as it can.
std::vector<double> risingTimes(std::span<const double> times) {
    std::vector<double> seconds(times.size());
    float next = INFINITY;
    for (std::size_t key = times.size(); key-- > 0;) {
        next = std::min(static_cast<float>(std::clamp(times[key], -1.0, 1e38)), std::nextafter(next, -1.0F));
        seconds[key] = next;
    }
    return seconds;
}

} // namespace

glm::dvec4 inGltfAxes(const glm::dvec4& value, TrackPath path, const Mat3& axes) {
    const Vec3 turned = axes * Vec3(value);
    if (path == ScalePath) {
        return {turned * (axes * Vec3(1)), 0};
    }
    return {path == TranslationPath ? turned : turned * glm::determinant(axes), value.w};
}

Track trackOf(const KeyframeCurve& curve, TrackPath path, const Mat3& axes) {
    if (!curve.interpolation || *curve.interpolation > Interpolation::Cubic) {
        return {};
    }
    Track track{risingTimes(curve.times.all()), {}, *curve.interpolation};
    if (track.seconds.front() < 0) {
        return {};
    }
    if (track.seconds.size() == 1 && track.interpolation == Interpolation::Cubic) {
        track.interpolation = Interpolation::Linear;
    }
    const bool isCubic = track.interpolation == Interpolation::Cubic;
    glm::dvec4 last(0);
    for (std::size_t key = 0; key < track.seconds.size(); ++key) {
        glm::dvec4 value = curve.row(key);
        if (const double length = glm::length(value); path == RotationPath && !isCubic && std::abs(length - 1) > 1e-6) {
            value = std::isnormal(length) ? value / length : glm::dvec4(0, 0, 0, 1);
        } else if (path == RotationPath && std::abs(length - 1) > 5e-3) {
            // glTF wants unit quaternions, and a spline through those would be another curve.
            return {};
        }
        if (path == RotationPath && isCubic && !curve.hasTangents && glm::dot(value, last) < 0) {
            value = -value;
        }
        last = value;
        if (isCubic) {
            track.rows.insert(track.rows.end(), {curve.tangent(key, -1, value), value, curve.tangent(key, 1, value)});
        } else {
            track.rows.push_back(value);
        }
    }
    std::ranges::for_each(track.rows, [&](glm::dvec4& row) { row = inGltfAxes(row, path, axes); });
    return track;
}

} // namespace orrery
