#include "core/explain/motion.h"

#include "core/eval/pose.h"
#include "core/eval/simulation.h"
#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

std::optional<Affine> Motion::at(double tick) const {
    const auto matrix = transform(rig, node, frame, Moment::atTick(tick, fps));
    return matrix ? std::optional(*matrix) : std::nullopt;
}

std::optional<Vec3> Motion::velocityAt(double tick) const {
    constexpr double nudge = 1.0 / 1024;
    const double first = rig.isStepped() ? std::max(0.0, std::floor(tick) - 1) : std::max(0.0, tick - nudge);
    const double last = first + (rig.isStepped() ? 1 : 2 * nudge);
    const std::optional<Affine> from = at(first);
    const std::optional<Affine> to = at(last);
    return from && to ? std::optional((to->origin - from->origin) * (fps / (last - first))) : std::nullopt;
}

std::vector<double> ticksAround(double present, const Record& overlay, double fps, double stride, int most) {
    const double first = std::max(0.0, present - overlay[overlays::past] * fps);
    const double last = present + overlay[overlays::future] * fps;
    stride *= std::max(1.0, std::ceil((last - first) / stride / most));
    std::vector<double> ticks;
    for (int count = 0; count <= most && (std::ceil(first / stride) + count) * stride <= last + 1e-6; ++count) {
        ticks.push_back((std::ceil(first / stride) + count) * stride);
    }
    return ticks;
}

Separation::Separation(const Affine& first, const Affine& second) : distance(magnitude(second.origin - first.origin)) {
    if (const auto a = rigidRotation(first.linear), b = rigidRotation(second.linear); a && b) {
        const glm::dvec4 turn = quaternionOf(glm::transpose(*a) * *b);
        turnDegrees = glm::degrees(2 * std::atan2(magnitude(Vec3(turn)), turn.w));
    }
    if (std::min(magnitude(first.origin), magnitude(second.origin)) > 1e-12 * distance) {
        bearingDegrees = glm::degrees(
            std::atan2(magnitude(glm::cross(first.origin, second.origin)), glm::dot(first.origin, second.origin)));
    }
}

Series::Series(const Scene& scene, const Rig& rig, const Record& plot, AngleUnit angles, double lastTick, double stride)
    : fps(scene.settings()[settings::fps]) {
    const Motion motion{rig, fps, plot[overlays::node], plot[overlays::frame]};
    const Quantity quantity = plot[overlays::quantity];
    const Notation notation = Notation::angle(angles);
    const std::array titles{Text::tr("Position of %1 in %2"), Text::tr("Distance of %1 from %2"),
                            Text::tr("Speed of %1 in %2 (units/s)"),
                            angles == AngleUnit::Degrees ? Text::tr("Angles of %1 in %2 (degrees)")
                                                         : Text::tr("Angles of %1 in %2 (radians)")};
    title = titles.at(static_cast<int>(quantity))
                .arg(shownName(scene, motion.node, 24), shownName(scene, motion.frame, 24));
    const bool isScalar = quantity == Quantity::Distance || quantity == Quantity::Speed;
    names =
        isScalar ? QStringList(overlays::quantity.choices[static_cast<int>(quantity)].key) : QStringList{"x", "y", "z"};

    // Each reading of the angles carries on from the last, so that a spin is a straight line.
    Placement last = scene.node(motion.node).placement();
    for (std::int64_t count = 0; ticks.empty() || ticks.back() < lastTick; ++count) {
        const double tick = ticks.emplace_back(std::min(static_cast<double>(count) * stride, lastTick));
        const std::optional<Affine> matrix = motion.at(tick);
        Vec3& value = values.emplace_back(NAN);
        if (matrix && quantity == Quantity::Angles) {
            last = decompose(*matrix, last);
            value = last.rotation * notation.shown(1);
        } else if (matrix && quantity == Quantity::Speed) {
            value.x = magnitude(motion.velocityAt(tick).value_or(value));
        } else if (matrix) {
            value = isScalar ? Vec3(magnitude(matrix->origin)) : matrix->origin;
        }
    }
}

QByteArray Series::csv() const {
    std::string text = "frame,time," + names.join(u',').toStdString() + '\n';
    for (std::size_t row = 0; row < ticks.size(); ++row) {
        text += exactNumber(ticks[row]) + ',' + exactNumber(ticks[row] / fps);
        for (int column = 0; column < names.size(); ++column) {
            text += ',' + (std::isfinite(values[row][column]) ? exactNumber(values[row][column]) : "");
        }
        text += '\n';
    }
    return QByteArray::fromStdString(text);
}

double Motion::farthestAhead() const {
    constexpr double stepBudget = 600'000;
    return rig.isStepped() ? std::floor(stepBudget / static_cast<double>(rig.simulation()->size())) : 1e15;
}

} // namespace orrery
