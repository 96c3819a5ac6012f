#pragma once

#include "core/eval/evaluator.h"

namespace orrery {

/// One node in the frame of another, over time. Each answer evaluates only the path between the two.
struct Motion {
    std::optional<Affine> at(double tick) const;
    /// In units a second. A stepped scene has only whole frames, so there it is the mean over the last one.
    std::optional<Vec3> velocityAt(double tick) const;

    /// In units and in degrees a second, measured likewise. Where the motion turns back at once, they do not drop.
    struct Speeds {
        double linear;
        double angular;
    };
    /// NaN for what cannot be measured.
    Speeds speedsAt(double tick) const;

    /// Of a stepped scene, plots and trails look no further than this many frames ahead, which bounds their work.
    double farthestAhead() const;

    const Evaluator& evaluator;
    double fps;
    NodeId node;
    NodeId frame;
    /// Keys often end with the timeline, so a speed there is that of the motion before.
    double lastTick = INFINITY;
};

/// How two nodes stand to each other in one frame.
struct Separation {
    Separation(const Affine& first, const Affine& second);

    double distance;
    /// The least turn from the axes of one to those of the other. Nothing if either has collapsed.
    std::optional<double> turnDegrees;
    /// The angle between them as seen from the frame's origin. Nothing if either is there.
    std::optional<double> bearingDegrees;
};

} // namespace orrery
