#include "core/motion/key_fitting.h"

#include "core/math/roundoff.h"

#include <algorithm>

namespace orrery {
namespace {

/// This share of the tolerance goes to keeping the numbers short.
constexpr double roundingShare = 0.01;

glm::dvec4 shortened(glm::dvec4 row, double coarsest) {
    for (int index = 0; index < 4; ++index) {
        row[index] = roundedBelow(row[index], coarsest) + 0.0;
    }
    return row;
}

/// From each key, it takes the longest line or cubic that it can find. A span has both its tangents to itself, so a
/// corner costs one key.
class KeyFitter {
public:
    KeyFitter(std::span<const double> times, std::span<const glm::dvec4> samples, double tolerance)
        : times_(times), samples_(samples), rounding_(tolerance * roundingShare),
          tolerance_(tolerance - 2 * rounding_) {}

    FittedKeys fit(int width, bool isCubic) const {
        FittedKeys keys{width, isCubic};
        const auto addKey = [&](std::size_t index, const glm::dvec4& before, const glm::dvec4& after) {
            keys.times.push_back(times_[index]);
            keys.rows.insert(keys.rows.end(), isCubic, before);
            keys.rows.push_back(shortened(samples_[index], rounding_));
            keys.rows.insert(keys.rows.end(), isCubic, after);
        };
        glm::dvec4 arriving(0);
        for (std::size_t first = 0; first + 1 < times_.size();) {
            const Span line = longest(first, false);
            const Span cubic = isCubic ? longest(first, true) : line;
            // A rest or a straight run stays one, even if a cubic would get a little further.
            const Span& span = 4 * (line.last - first) >= 3 * (cubic.last - first) ? line : cubic;
            const double seconds = times_[span.last] - times_[first];
            const glm::dvec4 rise = samples_[span.last] - samples_[first];
            addKey(first, arriving, shortened((rise + span.leaving) / seconds, rounding_ / seconds));
            arriving = shortened((rise + span.arriving) / seconds, rounding_ / seconds);
            first = span.last;
        }
        addKey(times_.size() - 1, arriving, glm::dvec4(0));
        return keys;
    }

    bool holdsStill() const {
        return std::ranges::all_of(
            samples_, [&](const glm::dvec4& each) { return glm::distance(each, samples_[0]) <= rounding_; });
    }

    FittedKeys oneKey(int width) const { return {width, false, {times_[0]}, {shortened(samples_[0], rounding_)}}; }

private:
    struct Span {
        std::size_t first;
        std::size_t last;
        /// How far each tangent, over the whole span, differs from the straight line.
        glm::dvec4 leaving{0.0};
        glm::dvec4 arriving{0.0};
    };

    double shareAt(const Span& span, double seconds) const {
        return (seconds - times_[span.first]) / (times_[span.last] - times_[span.first]);
    }

    glm::dvec4 valueAt(const Span& span, double seconds) const {
        const double s = shareAt(span, seconds);
        return samples_[span.first] + (samples_[span.last] - samples_[span.first]) * s +
               (span.leaving * (1 - s) - span.arriving * s) * (s * (1 - s));
    }

    /// The tangents with the least squared error. Through one sample, that is a parabola.
    Span bent(Span span) const {
        glm::dmat2 normal(0.0);
        glm::dmat2x4 sums(0.0);
        for (std::size_t index = span.first + 1; index < span.last; ++index) {
            const double s = shareAt(span, times_[index]);
            const Vec2 weights = Vec2(1 - s, -s) * (s * (1 - s));
            normal += glm::outerProduct(weights, weights);
            sums += glm::outerProduct(samples_[index] - valueAt(span, times_[index]), weights);
        }
        const glm::dmat2 parabola(1, -1, -1, 1);
        const glm::dmat2x4 tangents =
            sums * (span.last - span.first > 2 ? glm::inverse(normal)
                                               : parabola / (normal[0][0] - 2 * normal[0][1] + normal[1][1]));
        return {span.first, span.last, tangents[0], tangents[1]};
    }

    double bendAt(std::size_t index) const {
        index = std::clamp<std::size_t>(index, 1, samples_.size() - 2);
        return glm::length(samples_[index - 1] - 2.0 * samples_[index] + samples_[index + 1]);
    }

    /// A cubic can go through four samples of a jump, by swinging out between them.
    bool swingsOutAfter(const Span& span, std::size_t index) const {
        const glm::dvec4& from = samples_[index];
        const glm::dvec4& to = samples_[index + 1];
        return glm::distance(valueAt(span, (times_[index] + times_[index + 1]) / 2), (from + to) / 2.0) >
               tolerance_ + (glm::distance(from, to) + std::min(bendAt(index), bendAt(index + 1))) / 4;
    }

    bool fits(const Span& span, bool isCubic) const {
        for (std::size_t index = span.first; index < span.last; ++index) {
            if (!(glm::distance(valueAt(span, times_[index]), samples_[index]) <= tolerance_) ||
                (isCubic && swingsOutAfter(span, index))) {
                return false;
            }
        }
        return true;
    }

    /// It doubles the span until that fails, and then halves the difference.
    Span longest(std::size_t first, bool isCubic) const {
        Span best{first, first + 1};
        for (std::size_t tooFar = times_.size(); best.last + 1 < tooFar;) {
            const std::size_t last =
                tooFar == times_.size() ? std::min(2 * best.last - first, tooFar - 1) : (best.last + tooFar) / 2;
            if (const Span span = isCubic ? bent({first, last}) : Span{first, last}; fits(span, isCubic)) {
                best = span;
            } else {
                tooFar = last;
            }
        }
        return best;
    }

    std::span<const double> times_;
    std::span<const glm::dvec4> samples_;
    double rounding_;
    double tolerance_;
};

} // namespace

std::vector<double> FittedKeys::numbers() const {
    std::vector<double> all;
    for (const glm::dvec4& row : rows) {
        for (int index = 0; index < width; ++index) {
            all.push_back(row[index]);
        }
    }
    return all;
}

std::shared_ptr<const KeyframeCurve> FittedKeys::curve() const {
    return std::make_shared<const KeyframeCurve>(Numbers(times), Numbers(numbers(), width),
                                                 static_cast<int>(interpolation()), width);
}

std::vector<double> timesToSample(const Scene& scene, std::size_t nodeCount) {
    constexpr double mostSamples = 2e6;
    const double length = scene.settings()[settings::length];
    std::vector<double> times;
    for (int tick = 0; tick <= length && length * static_cast<double>(nodeCount) <= mostSamples; ++tick) {
        times.push_back(tick / scene.settings()[settings::fps]);
    }
    return times;
}

FittedKeys fitKeys(std::span<const double> times, std::span<const glm::dvec4> samples, int width, double tolerance) {
    const KeyFitter fitter(times, samples, tolerance);
    if (fitter.holdsStill()) {
        return fitter.oneKey(width);
    }
    FittedKeys cubic = fitter.fit(width, true);
    // Linear keys of quaternions mean slerp, which is another curve than the line that was tried.
    if (width == 4) {
        return cubic;
    }
    FittedKeys linear = fitter.fit(width, false);
    return linear.times.size() <= cubic.times.size() ? std::move(linear) : std::move(cubic);
}

FittedKeys fitKeys(std::span<const double> times, std::span<const Placement> samples, Vec3 Placement::* vector,
                   double tolerance) {
    std::vector<glm::dvec4> rows;
    std::ranges::transform(samples, std::back_inserter(rows),
                           [&](const Placement& each) { return glm::dvec4(each.*vector, 0); });
    return fitKeys(times, rows, 3, tolerance);
}

FittedKeys fitQuaternions(std::span<const double> times, std::vector<glm::dvec4> samples, double degrees) {
    for (std::size_t index = 1; index < samples.size(); ++index) {
        samples[index] *= glm::dot(samples[index], samples[index - 1]) < 0 ? -1.0 : 1.0;
    }
    // A quaternion moves by half the angle of its turn.
    return fitKeys(times, samples, 4, std::sin(glm::radians(std::min(degrees, 10.0)) / 2));
}

FittedKeys fitRotation(std::span<const double> times, std::span<const Placement> samples, double degrees) {
    // The errors of three angles can add up.
    FittedKeys angles = fitKeys(times, samples, &Placement::rotation, degrees / std::sqrt(3.0));
    std::vector<glm::dvec4> turns;
    std::ranges::transform(samples, std::back_inserter(turns), [](const Placement& each) {
        return quaternionOf(eulerRotation(each.rotation, each.order));
    });
    FittedKeys quaternions = fitQuaternions(times, std::move(turns), degrees);
    return 2 * quaternions.times.size() < angles.times.size() ? std::move(quaternions) : std::move(angles);
}

} // namespace orrery
