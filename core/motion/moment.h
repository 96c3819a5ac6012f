#pragma once

#include <array>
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

    /// It is not snapped to a frame, however near one it is.
    static Moment exactlyAt(double seconds, double fps) { return {seconds * fps, seconds}; }

    /// A few later moments, at uneven steps so that no motion that repeats looks still at all of them.
    std::array<Moment, 3> laterSamples(double fps) const {
        return {atSeconds(seconds + 0.137, fps), atSeconds(seconds + 0.761, fps), atSeconds(seconds + 2.939, fps)};
    }

    bool operator==(const Moment&) const = default;

private:
    static bool isOnTick(double tick) { return std::abs(tick - std::round(tick)) <= 1e-6; }
};

} // namespace orrery
