#include "core/overlays/series.h"

#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {
namespace {

std::vector<NodeId> plottedNodes(const Record& plot) {
    std::vector<NodeId> ids{plot[overlays::node]};
    for (const Numbers others = plot[overlays::companions]; const double other : others.all()) {
        if (ids.size() < mostPlottedNodes && std::ranges::count(ids, asId(other)) == 0) {
            ids.push_back(asId(other));
        }
    }
    return ids;
}

/// A quantity of one number has it in x. Angles carry on from the last reading, so that a spin is a straight line.
Vec3 reading(const Motion& motion, Quantity quantity, double tick, const Notation& angles, Placement& last) {
    const std::optional<Affine> matrix = motion.at(tick);
    if (!matrix) {
        return Vec3(NAN);
    }
    switch (quantity) {
    case Quantity::Position:
        return matrix->origin;
    case Quantity::Distance:
        return Vec3(magnitude(matrix->origin));
    case Quantity::Speed:
        return Vec3(motion.speedsAt(tick).linear);
    case Quantity::Angles:
        last = decompose(*matrix, last);
        return last.rotation * angles.shown(1);
    default:
        return Vec3(angles.shown(motion.speedsAt(tick).angular));
    }
}

} // namespace

Series::Series(const Scene& scene, const Evaluator& evaluator, const Record& plot, AngleUnit angles, double lastTick,
               double mostSamples)
    : quantity(plot[overlays::quantity]), fps(scene.settings()[settings::fps]) {
    const bool inDegrees = angles == AngleUnit::Degrees;
    const std::array titles{
        Text::tr("Position of %1 in %2"), Text::tr("Distance of %1 from %2"), Text::tr("Speed of %1 in %2 (units/s)"),
        inDegrees ? Text::tr("Angles of %1 in %2 (degrees)") : Text::tr("Angles of %1 in %2 (radians)"),
        inDegrees ? Text::tr("Angular speed of %1 in %2 (degrees/s)")
                  : Text::tr("Angular speed of %1 in %2 (radians/s)")};
    const std::vector<NodeId> ids = plottedNodes(plot);
    QStringList names;
    std::ranges::transform(ids, std::back_inserter(names), [&](NodeId id) { return shownName(scene, id, 24); });
    title = titles.at(static_cast<int>(quantity)).arg(names.join(", "), shownName(scene, plot[overlays::frame], 24));

    const double end = std::min(lastTick, Motion{evaluator, fps, worldId, worldId}.farthestAhead());
    const double stride = std::max(1.0, std::ceil(end / mostSamples));
    while (ticks.empty() || ticks.back() < end) {
        ticks.push_back(std::min(static_cast<double>(ticks.size()) * stride, end));
    }
    const int width = quantity == Quantity::Position || quantity == Quantity::Angles ? 3 : 1;
    for (qsizetype index = 0; index < names.size(); ++index) {
        for (int axis = 0; axis < width; ++axis) {
            const QString name =
                (names.size() > 1 ? names[index] : QString()) + u' ' + (width > 1 ? QChar(u'x' + axis) : u' ');
            curves.push_back({ids[index], width > 1 ? std::optional(axis) : std::nullopt, name.trimmed()});
        }
        const Motion motion{evaluator, fps, ids[index], plot[overlays::frame], lastTick};
        Placement last = scene.node(motion.node).placement();
        for (const double tick : ticks) {
            const Vec3 value = reading(motion, quantity, tick, Notation::angle(angles), last);
            for (int axis = 0; axis < width; ++axis) {
                curves[index * width + axis].values.push_back(value[axis]);
            }
        }
    }
}

QByteArray Series::csv() const {
    std::string text = "frame,time";
    for (const Curve& curve : curves) {
        text += ',' + (curve.name.isEmpty() ? overlays::quantity.choices[static_cast<int>(quantity)].key
                                            : csvText(curve.name));
    }
    text += '\n';
    for (std::size_t row = 0; row < ticks.size(); ++row) {
        text += exactNumber(ticks[row]) + ',' + exactNumber(ticks[row] / fps);
        for (const Curve& curve : curves) {
            text += ',' + (std::isfinite(curve.values[row]) ? exactNumber(curve.values[row]) : "");
        }
        text += '\n';
    }
    return QByteArray::fromStdString(text);
}

} // namespace orrery
