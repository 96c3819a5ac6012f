#include "core/motion/keyframe_curve.h"

#include "core/math/search.h"

namespace orrery {

namespace {

/// The tangents of the cubic spline with continuous acceleration, which rests wherever the values turn or are level,
/// each then kept so small that the curve does not overshoot.
std::vector<double> smoothTangentsOf(std::span<const double> times, const std::vector<double>& values) {
    const auto slope = [&](std::size_t span) {
        return (values[span + 1] - values[span]) / (times[span + 1] - times[span]);
    };
    std::vector<double> tangents(times.size());
    // The equations are tridiagonal. After elimination, each reads: tangent + upper * next tangent = what is stored.
    std::vector<double> uppers(times.size());
    for (std::size_t key = 1; key + 1 < times.size(); ++key) {
        const double before = times[key] - times[key - 1];
        const double after = times[key + 1] - times[key];
        if (const double product = slope(key - 1) * slope(key); product > 0 && std::isfinite(product)) {
            const double diagonal = 2 * (before + after) - after * uppers[key - 1];
            uppers[key] = before / diagonal;
            tangents[key] = (3 * (after * slope(key - 1) + before * slope(key)) - after * tangents[key - 1]) / diagonal;
        }
    }
    for (std::size_t key = times.size() - 1; key-- > 1;) {
        tangents[key] -= uppers[key] * tangents[key + 1];
    }
    for (std::size_t key = 1; key + 1 < times.size(); ++key) {
        if (uppers[key] != 0) {
            const double sign = std::copysign(1.0, slope(key));
            tangents[key] =
                sign * std::clamp(sign * tangents[key], 0.0, 3 * std::min(sign * slope(key - 1), sign * slope(key)));
        }
    }
    return tangents;
}

} // namespace

KeyPlace::KeyPlace(std::span<const double> times, double seconds) {
    if (!(seconds < times.back())) {
        from = to = times.size() - 1;
    } else if (seconds >= times.front()) {
        from = lastUpTo(times, seconds,
                        (seconds - times.front()) / (times.back() - times.front()) *
                            static_cast<double>(times.size() - 1));
        to = from + 1;
        share = (seconds - times[from]) / (times[to] - times[from]);
    }
}

KeyframeCurve::KeyframeCurve(Numbers times, Numbers values, const Value& between, int width)
    : times(std::move(times)), values(std::move(values)), width(width),
      hasTangents(this->values.all().size() == 3 * this->times.all().size() * width) {
    if (const auto* list = std::get_if<Numbers>(&between); list && !list->all().empty()) {
        spans_ = *list;
    } else {
        interpolation = list ? Interpolation::Linear : static_cast<Interpolation>(std::get<int>(between));
    }
    if (interpolation == Interpolation::Smooth ||
        std::ranges::count(spans_.all(), static_cast<double>(Interpolation::Smooth)) > 0) {
        solveSmoothTangents();
    }
}

void KeyframeCurve::solveSmoothTangents() {
    std::vector<glm::dvec4> rows{row(0)};
    while (rows.size() < times.all().size()) {
        rows.push_back(aligned(row(rows.size()), rows.back()));
    }
    smoothTangents_.resize(rows.size(), glm::dvec4(0));
    for (int component = 0; component < width; ++component) {
        std::vector<double> numbers;
        std::ranges::transform(rows, std::back_inserter(numbers), [&](const auto& each) { return each[component]; });
        const std::vector<double> tangents = smoothTangentsOf(times.all(), numbers);
        for (std::size_t key = 0; key < rows.size(); ++key) {
            smoothTangents_[key][component] = rows[key] == row(key) ? tangents[key] : -tangents[key];
        }
    }
}

bool KeyframeCurve::changes(int component) const {
    for (std::size_t key = 0; key + 1 < times.all().size(); ++key) {
        if (row(key + 1)[component] != row(0)[component] || tangent(key, 1, {})[component] != 0 ||
            tangent(key + 1, -1, {})[component] != 0) {
            return true;
        }
    }
    return false;
}

Interpolation KeyframeCurve::interpolationAfter(std::size_t index) const {
    return interpolation
               ? *interpolation
               : static_cast<Interpolation>(static_cast<int>(spans_.all()[std::min(index, spans_.all().size() - 1)]));
}

glm::dvec4 KeyframeCurve::row(std::size_t index, int part) const {
    const double* numbers = &values.all()[(hasTangents ? 3 * index + 1 + part : index) * width];
    return width == 1 ? glm::dvec4(numbers[0], 0, 0, 0)
                      : glm::dvec4(numbers[0], numbers[1], numbers[2], width == 4 ? numbers[3] : 0);
}

glm::dvec4 KeyframeCurve::aligned(const glm::dvec4& value, const glm::dvec4& nearby) const {
    return width == 4 && glm::dot(value, nearby) < 0 ? -value : value;
}

glm::dvec4 KeyframeCurve::tangent(std::size_t index, int part, const glm::dvec4& nearby) const {
    const std::span<const double> starts = times.all();
    const auto slopeBetween = [&](std::size_t first, std::size_t last) {
        return last < starts.size() && first < last && starts[first] < starts[last]
                   ? (aligned(row(last), nearby) - aligned(row(first), nearby)) / (starts[last] - starts[first])
                   : glm::dvec4(0);
    };
    switch (interpolationAfter(part < 0 && index > 0 ? index - 1 : index)) {
    case Interpolation::Linear:
        return part < 0 ? slopeBetween(index - 1, index) : slopeBetween(index, index + 1);
    case Interpolation::Smooth:
        return aligned(row(index), nearby) == row(index) ? smoothTangents_[index] : -smoothTangents_[index];
    case Interpolation::Cubic:
        // Keys without tangents ease in and out at the ends, and else head from the key before to the key after.
        return hasTangents ? row(index, part) : slopeBetween(index - 1, index + 1);
    default:
        return glm::dvec4(0);
    }
}

glm::dvec4 KeyframeCurve::within(const KeyPlace& place) const {
    const auto [span, next, s] = place;
    const Interpolation kind = interpolationAfter(span);
    const glm::dvec4 from = row(span);
    glm::dvec4 to = row(next);
    if (span == next || kind == Interpolation::Step) {
        return width == 4 ? unitOr(from) : from;
    }
    if (kind == Interpolation::Linear || kind == Interpolation::Ease) {
        const double share = kind == Interpolation::Ease ? s * s * (3 - 2 * s) : s;
        return width == 4 ? slerp(unitOr(from), unitOr(to), share) : from + (to - from) * share;
    }
    const double length = times.all()[next] - times.all()[span];
    to = hasTangents && kind == Interpolation::Cubic ? to : aligned(to, from);
    const glm::dvec4 value =
        from + ((to - from) * (s * s * (3 - 2 * s)) +
                (tangent(span, 1, from) * (1 - s) - tangent(next, -1, to) * s) * (length * s * (1 - s)));
    return width == 4 ? unitOr(value) : value;
}

glm::dvec4 KeyframeCurve::at(double seconds) const {
    KeyPlace place(times.all(), seconds);
    if (isLinear() && width > 1) {
        return width == 4 ? place.rotationIn(values.all().data()) : glm::dvec4(place.vectorIn(values.all().data()), 0);
    }
    // A time that was stored as a float still counts as its frame.
    if (const double later = seconds + 1e-7 * seconds; interpolationAfter(place.from) == Interpolation::Step &&
                                                       place.from != place.to && later >= times.all()[place.to]) {
        place = KeyPlace(times.all(), later);
        place.share = 0;
    }
    return within(place);
}

} // namespace orrery
