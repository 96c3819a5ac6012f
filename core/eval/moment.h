#pragma once

#include <cmath>

namespace orrery {

/// A point in time. `tick` is the animation frame, and has a fraction between frames. In code, "frame" always means
/// a coordinate frame.
struct Moment {
    double tick = 0;
    double seconds = 0;

    static Moment atTick(double tick, double fps) {
        const double settled = isOnTick(tick) ? std::round(tick) : tick;
        return {settled, settled / fps};
    }

    static Moment atSeconds(double seconds, double fps) {
        return isOnTick(seconds * fps) ? atTick(seconds * fps, fps) : Moment{seconds * fps, seconds};
    }

private:
    static bool isOnTick(double tick) { return std::abs(tick - std::round(tick)) <= 1e-6; }
};

} // namespace orrery
