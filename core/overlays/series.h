#pragma once

#include "core/explain/motion.h"
#include "core/overlays/overlay.h"

namespace orrery {

/// The numbers of a plot.
struct Series {
    /// `stride` is in frames. The last frame is always included.
    Series(const Scene& scene, const Evaluator& evaluator, const Record& plot, AngleUnit angles, double lastTick,
           double stride);

    /// With a header, at full precision.
    QByteArray csv() const;

    /// "Position of Ball in World", with the unit if there is one.
    QString title;
    /// These are not translated.
    QStringList names;
    double fps;
    std::vector<double> ticks;
    /// As many of the components count as there are names. NaN where the frame has no inverse.
    std::vector<Vec3> values;
};

} // namespace orrery
