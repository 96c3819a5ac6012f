#pragma once

#include "core/explain/motion.h"
#include "core/overlays/overlay.h"

namespace orrery {

/// The numbers of a plot.
struct Series {
    struct Curve {
        NodeId node;
        /// Nothing for a quantity of one number.
        std::optional<int> axis;
        /// "x", "Ball", "Ball x" or nothing: what tells it from the others.
        QString name;
        /// One for each frame. NaN where the frame has no inverse.
        std::vector<double> values = {};
    };

    /// It covers the timeline up to `lastTick`, at every frame unless there are more than `mostSamples`.
    Series(const Scene& scene, const Evaluator& evaluator, const Record& plot, AngleUnit angles, double lastTick,
           double mostSamples);

    /// With a header, at full precision.
    QByteArray csv() const;

    /// "Position of Ball in World", with the unit if there is one.
    QString title;
    Quantity quantity;
    double fps;
    std::vector<double> ticks;
    std::vector<Curve> curves;
};

} // namespace orrery
