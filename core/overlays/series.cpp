#include "core/overlays/series.h"

#include "core/scene/node_lookup.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

Series::Series(const Scene& scene, const Evaluator& evaluator, const Record& plot, AngleUnit angles, double lastTick,
               double stride)
    : fps(scene.settings()[settings::fps]) {
    const Motion motion{evaluator, fps, plot[overlays::node], plot[overlays::frame]};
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

} // namespace orrery
