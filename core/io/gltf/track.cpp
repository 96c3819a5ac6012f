#include "core/io/gltf/track.h"

#include "core/motion/key_fitting.h"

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

Track sameTrack(const NodeKeys& keys) {
    const KeyframeCurve& curve = keys.curve;
    const TrackPath path = keys.path;
    Track track{risingTimes(curve.times.all()), {}, *curve.interpolation};
    if (track.seconds.size() == 1 && track.interpolation == Interpolation::Cubic) {
        track.interpolation = Interpolation::Linear;
    }
    const bool isCubic = track.interpolation == Interpolation::Cubic;
    glm::dvec4 last(0);
    for (std::size_t key = 0; key < track.seconds.size(); ++key) {
        glm::dvec4 value = curve.width == 3 ? keys.meaningOf(curve.row(key)) : curve.row(key);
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
    return track;
}

/// The span that this key begins, which has some length and is no step.
FittedKeys fittedSpan(const NodeKeys& keys, std::size_t key) {
    constexpr double withinDegrees = 0.01;
    const KeyframeCurve& curve = keys.curve;
    const double start = curve.times.all()[key];
    const double length = curve.times.all()[key + 1] - start;
    const double travel =
        glm::distance(curve.row(key), curve.row(key + 1)) +
        length * (glm::length(curve.tangent(key, 1, {})) + glm::length(curve.tangent(key + 1, -1, {})));
    const bool turns = keys.path == RotationPath;
    // Angles get a sample for every few degrees.
    const int count = static_cast<int>(std::fmin(32 + (turns ? travel / 2 : 0), 1e5));
    std::vector<double> times;
    std::vector<glm::dvec4> samples;
    for (int index = 0; index < count; ++index) {
        times.push_back(start + length * index / count);
        samples.push_back(keys.at(times.back()));
    }
    times.push_back(curve.times.all()[key + 1]);
    samples.push_back(keys.meaningOf(curve.row(key + 1)));
    return turns ? fitQuaternions(times, samples, withinDegrees)
                 : fitKeys(times, samples, 3, 1e-7 * travel + 1e-13 * glm::length(samples.front()));
}

/// Each span is fitted alone, so every key stays one, and a span that is a cubic needs no more.
Track fittedTrack(const NodeKeys& keys) {
    const std::span<const double> times = keys.curve.times.all();
    const glm::dvec4 level(0);
    Track track{{times.front()}, {level, keys.meaningOf(keys.curve.row(0)), level}, Interpolation::Cubic};
    const auto addKey = [&](double seconds, const glm::dvec4& before, const glm::dvec4& value,
                            const glm::dvec4& after) {
        track.seconds.push_back(seconds);
        track.rows.insert(track.rows.end(), {before, value, after});
    };
    for (std::size_t key = 0; key + 1 < times.size(); ++key) {
        const glm::dvec4 last = track.rows.end()[-2];
        const glm::dvec4 next = keys.meaningOf(keys.curve.row(key + 1));
        const auto signFor = [&](const glm::dvec4& value) {
            return keys.path == RotationPath && glm::dot(value, last) < 0 ? -1.0 : 1.0;
        };
        if (keys.curve.interpolationAfter(key) == Interpolation::Step ||
            static_cast<float>(times[key]) == static_cast<float>(times[key + 1])) {
            addKey(times[key + 1], level, last, level);
            addKey(times[key + 1], level, signFor(next) * next, level);
            continue;
        }
        const std::shared_ptr<const KeyframeCurve> span = fittedSpan(keys, key).curve();
        const std::size_t count = span->times.all().size();
        const double sign = signFor(span->row(0));
        const auto slope = [&](std::size_t index, int side) {
            return sign * span->tangent(index, side, span->row(index));
        };
        track.rows.back() = slope(0, 1);
        for (std::size_t index = 1; index < count; ++index) {
            addKey(span->times.all()[index], slope(index, -1), sign * span->row(index),
                   index + 1 < count ? slope(index, 1) : level);
        }
        if (count == 1) {
            addKey(times[key + 1], level, last, level);
        }
    }
    track.seconds = risingTimes(track.seconds);
    if (track.seconds.size() == 1) {
        return {std::move(track.seconds), {track.rows[1]}};
    }
    return track;
}

} // namespace

glm::dvec4 NodeKeys::meaningOf(const glm::dvec4& row) const {
    if (path != RotationPath) {
        return row;
    }
    if (curve.width == 3) {
        return quaternionOf(eulerRotation(row, order));
    }
    return std::isnormal(glm::length(row)) ? glm::normalize(row) : glm::dvec4(0, 0, 0, 1);
}

glm::dvec4 inGltfAxes(const glm::dvec4& value, TrackPath path, const Mat3& axes) {
    const Vec3 turned = axes * Vec3(value);
    if (path == ScalePath) {
        return {turned * (axes * Vec3(1)), 0};
    }
    return {path == TranslationPath ? turned : turned * glm::determinant(axes), value.w};
}

Track trackOf(const NodeKeys& keys, const Mat3& axes) {
    const std::optional<Interpolation> kind = keys.curve.interpolation;
    const bool isAngles = keys.path == RotationPath && keys.curve.width == 3;
    const bool isGltfs =
        kind == Interpolation::Step || (!isAngles && (kind == Interpolation::Linear || kind == Interpolation::Cubic));
    Track track = isGltfs ? sameTrack(keys) : fittedTrack(keys);
    std::ranges::for_each(track.rows, [&](glm::dvec4& row) { row = inGltfAxes(row, keys.path, axes); });
    return track.isEmpty() || track.seconds.front() < 0 ? Track() : track;
}

} // namespace orrery
