#pragma once

#include "core/eval/rig.h"
#include "core/view/overlays.h"

namespace orrery {

/// One node in the frame of another, over time. Each answer evaluates only the path between the two.
struct Motion {
    std::optional<Affine> at(double tick) const;
    /// In units a second. A stepped scene has only whole frames, so there it is the mean over the last one.
    std::optional<Vec3> velocityAt(double tick) const;

    /// Of a stepped scene, plots and trails look no further than this many frames ahead, which bounds their work.
    double farthestAhead() const;

    const Rig& rig;
    double fps;
    NodeId node;
    NodeId frame;
};

/// The multiples of `stride` in an overlay's span round the present, in order. If there would be more than `most`, the
/// stride is multiplied.
std::vector<double> ticksAround(double present, const Record& overlay, double fps, double stride, int most);

/// How two nodes stand to each other in one frame.
struct Separation {
    Separation(const Affine& first, const Affine& second);

    double distance;
    /// The least turn from the axes of one to those of the other. Nothing if either has collapsed.
    std::optional<double> turnDegrees;
    /// The angle between them as seen from the frame's origin. Nothing if either is there.
    std::optional<double> bearingDegrees;
};

/// The numbers of a plot.
struct Series {
    /// `stride` is in frames. The last frame is always included.
    Series(const Scene& scene, const Rig& rig, const Record& plot, AngleUnit angles, double lastTick, double stride);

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
