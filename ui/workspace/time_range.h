#pragma once

#include "ui/workspace/clock.h"

namespace orrery {

/// A run of animation frames.
struct TickSpan {
    double first = 0;
    double last = 0;

    double length() const { return last - first; }
    bool contains(double tick) const { return tick >= first && tick <= last; }
    bool operator==(const TickSpan&) const = default;
};

/// Frames laid out between two places of a widget.
struct TimeAxis {
    TickSpan ticks;
    double left;
    double right;

    double pixelsPerTick() const { return std::max(1.0, right - left) / ticks.length(); }
    double xOf(double tick) const { return left + (tick - ticks.first) * pixelsPerTick(); }
    /// With its fraction, and outside the range too.
    double tickAt(double x) const { return ticks.first + (x - left) / pixelsPerTick(); }
    /// The nearest whole frame of the range.
    double shownTickAt(double x) const {
        return std::min(std::max(std::round(tickAt(x)), std::ceil(ticks.first)), std::floor(ticks.last));
    }
    /// The round frames to number, so that each has at least this much room.
    std::vector<double> roundTicks(double pixels) const;

    bool operator==(const TimeAxis&) const = default;
};

/// The frames that the timeline, the curve editor and the plots show. Zoomed in, it turns the page when the playhead
/// leaves.
class TimeRange : public QObject {
    Q_OBJECT

public:
    explicit TimeRange(Clock& clock);

    TickSpan shown() const { return zoomed_.value_or(whole()); }
    /// The timeline, and any keys outside it.
    TickSpan whole() const;
    bool isZoomed() const { return zoomed_.has_value(); }
    void setKeyedTicks(const TickSpan& ticks);
    /// A drag holds it, since the drag may change what the whole is.
    void setHeld(bool held);

    /// Shows as much of this as lies within the whole.
    void show(const TickSpan& ticks);
    /// This frame stays where it is. A factor below 1 shows fewer frames.
    void zoom(double tick, double factor);
    void pan(double ticks);

signals:
    void changed();

private:
    void followPlayhead();

    Clock& clock_;
    std::optional<TickSpan> zoomed_;
    std::optional<TickSpan> heldWhole_;
    TickSpan keyed_;
    double lastPlayhead_ = 0;
};

} // namespace orrery
