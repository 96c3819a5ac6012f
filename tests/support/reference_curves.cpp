#include "tests/support/reference_curves.h"

#include <algorithm>

namespace orrery::reference {
namespace {

/// By relaxation: each key in turn takes the slope that makes the accelerations on its two sides equal.
std::vector<double> smoothSlopes(const std::vector<double>& times, const std::vector<double>& values) {
    std::vector<double> slopes(times.size());
    const auto chord = [&](std::size_t span) {
        return (values[span + 1] - values[span]) / (times[span + 1] - times[span]);
    };
    for (int round = 0; round < 60; ++round) {
        for (std::size_t key = 1; key + 1 < times.size(); ++key) {
            const double left = 1 / (times[key] - times[key - 1]);
            const double right = 1 / (times[key + 1] - times[key]);
            if (chord(key - 1) * chord(key) > 0) {
                slopes[key] =
                    (left * (3 * chord(key - 1) - slopes[key - 1]) + right * (3 * chord(key) - slopes[key + 1])) /
                    (2 * (left + right));
            }
        }
    }
    for (std::size_t key = 1; key + 1 < times.size(); ++key) {
        const double most = 3 * std::min(std::abs(chord(key - 1)), std::abs(chord(key)));
        slopes[key] = chord(key) > 0 ? std::clamp(slopes[key], 0.0, most) : std::clamp(slopes[key], -most, 0.0);
    }
    return slopes;
}

} // namespace

glm::dvec4 keyframeValue(const nlohmann::json& keys, double seconds) {
    const std::vector<double> times = keys["times"];
    const bool hasTangents = keys["values"].size() == 3 * times.size();
    const auto row = [&](std::size_t key, int part = 0) {
        const nlohmann::json& value = keys["values"][hasTangents ? 3 * key + 1 + part : key];
        std::vector<double> numbers = value.is_array() ? value : nlohmann::json::array({value});
        numbers.resize(4);
        return glm::dvec4(numbers[0], numbers[1], numbers[2], numbers[3]);
    };
    const auto passed =
        static_cast<std::size_t>(std::ranges::count_if(times, [&](double time) { return time <= seconds; }));
    if (passed == 0 || passed == times.size()) {
        return row(passed == 0 ? 0 : passed - 1);
    }
    const nlohmann::json names = keys.value("interpolation", nlohmann::json("linear"));
    const std::string interpolation = names.is_array() ? names[passed - 1] : names;
    const auto slope = [&](std::size_t key, int part) {
        glm::dvec4 found(0);
        for (int component = 0; interpolation == "smooth" && component < 3; ++component) {
            std::vector<double> numbers;
            while (numbers.size() < times.size()) {
                numbers.push_back(row(numbers.size())[component]);
            }
            found[component] = smoothSlopes(times, numbers)[key];
        }
        return interpolation == "smooth" ? found
               : hasTangents             ? row(key, part)
               : key == 0 || key + 1 == times.size()
                   ? glm::dvec4(0)
                   : (row(key + 1) - row(key - 1)) / (times[key + 1] - times[key - 1]);
    };
    const double span = times[passed] - times[passed - 1];
    double u = interpolation == "step" ? 0 : (seconds - times[passed - 1]) / span;
    if (interpolation == "cubic" || interpolation == "smooth") {
        return (2 * u * u * u - 3 * u * u + 1) * row(passed - 1) +
               span * (u * u * u - 2 * u * u + u) * slope(passed - 1, 1) + (3 * u * u - 2 * u * u * u) * row(passed) +
               span * (u * u * u - u * u) * slope(passed, -1);
    }
    u = interpolation == "ease" ? 3 * u * u - 2 * u * u * u : u;
    if (keys.value("property", "") != "rotation") {
        return (1 - u) * row(passed - 1) + u * row(passed);
    }
    const glm::dvec4 from = glm::normalize(row(passed - 1));
    const glm::dvec4 to = glm::normalize(row(passed)) * (glm::dot(from, row(passed)) < 0 ? -1.0 : 1.0);
    const double angle = std::acos(std::min(1.0, glm::dot(from, to)));
    return angle == 0 ? from : std::sin((1 - u) * angle) * from + std::sin(u * angle) * to;
}

double keyedNumber(const nlohmann::json& animator, const char* key, double fallback, double seconds) {
    return animator.contains(key) && animator[key].is_object() ? keyframeValue(animator[key], seconds).x
                                                               : animator.value(key, fallback);
}

Spline::Spline(const nlohmann::json& path) : isClosed_(path.value("closed", false)) {
    for (const nlohmann::json& point : path["points"]) {
        points_.emplace_back(point[0].get<double>(), point[1].get<double>(), point[2].get<double>());
    }
    const std::vector<glm::dvec3> given = points_;
    points_.insert(points_.begin(), isClosed_ ? given.back() : given[0] - (given[1] - given[0]));
    if (isClosed_) {
        points_.insert(points_.end(), {given[0], given[1]});
    } else {
        points_.push_back(given.back() + (given.back() - given[given.size() - 2]));
    }
    for (int span = 0; span + 3 < std::ssize(points_); ++span) {
        for (int step = 0; step < stepsPerSpan; ++step) {
            distances_.push_back(distances_.back() +
                                 lengthBetween(span, 1.0 * step / stepsPerSpan, (step + 1.0) / stepsPerSpan));
        }
    }
}

glm::dvec3 Spline::pointAt(int span, double share) const {
    std::array<glm::dvec3, 4> level{points_[span], points_[span + 1], points_[span + 2], points_[span + 3]};
    std::array<double, 4> knots{};
    for (int index = 1; index < 4; ++index) {
        knots[index] = knots[index - 1] + std::sqrt(glm::distance(level[index - 1], level[index]));
    }
    const double t = knots[1] + share * (knots[2] - knots[1]);
    for (int reach = 1; reach <= 2; ++reach) {
        for (int index = 0; index + reach < 4; ++index) {
            level[index] +=
                (level[index + 1] - level[index]) * ((t - knots[index]) / (knots[index + reach] - knots[index]));
        }
    }
    return level[0] + (level[1] - level[0]) * share;
}

/// This difference is exact for a cubic.
glm::dvec3 Spline::velocityAt(int span, double share) const {
    return (8.0 * (pointAt(span, share + 0.25) - pointAt(span, share - 0.25)) -
            (pointAt(span, share + 0.5) - pointAt(span, share - 0.5))) /
           3.0;
}

double Spline::lengthBetween(int span, double from, double to) const {
    const auto speed = [&](double share) { return glm::length(velocityAt(span, share)); };
    const double middle = (from + to) / 2;
    const double aside = std::sqrt(0.6) * (to - from) / 2;
    return (to - from) / 18 * (5 * speed(middle - aside) + 8 * speed(middle) + 5 * speed(middle + aside));
}

std::pair<glm::dvec3, glm::dvec3> Spline::at(double distance) const {
    distance =
        isClosed_ ? std::fmod(std::fmod(distance, length()) + length(), length()) : std::clamp(distance, 0.0, length());
    const auto step =
        static_cast<int>(std::upper_bound(distances_.begin(), distances_.end() - 1, distance) - distances_.begin() - 1);
    const int span = step / stepsPerSpan;
    const double start = 1.0 * (step % stepsPerSpan) / stepsPerSpan;
    double share = start;
    for (int round = 0; round < 4; ++round) {
        share +=
            (distance - distances_[step] - lengthBetween(span, start, share)) / glm::length(velocityAt(span, share));
    }
    return {pointAt(span, share), velocityAt(span, share)};
}

} // namespace orrery::reference
