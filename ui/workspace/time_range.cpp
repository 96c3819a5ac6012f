#include "ui/workspace/time_range.h"

namespace orrery {

namespace {

constexpr double fewestShownTicks = 4;

/// The smallest round number of frames that is at least this many, with the steps that suit 30 and 60 fps.
double rulerStep(double least) {
    for (const double step : {1, 2, 5, 10, 30, 60, 120, 300}) {
        if (step >= least) {
            return step;
        }
    }
    return 10 * rulerStep(std::max(least / 10, 31.0));
}

} // namespace

std::vector<double> TimeAxis::roundTicks(double pixels) const {
    const double step = rulerStep(pixels / pixelsPerTick());
    const double start = std::ceil(ticks.first / step);
    std::vector<double> found;
    for (int count = 0; (start + count) * step <= ticks.last; ++count) {
        found.push_back((start + count) * step);
    }
    return found;
}

TimeRange::TimeRange(Clock& clock) : clock_(clock) {
    connect(&clock, &Clock::moved, this, &TimeRange::followPlayhead);
    connect(&clock, &Clock::stateChanged, this, [this] { show(shown()); });
}

TickSpan TimeRange::whole() const {
    // A file may have keys at any time at all.
    constexpr double farthest = 1e10;
    return heldWhole_.value_or(TickSpan{std::clamp(keyed_.first, -farthest, 0.0),
                                        std::max({1.0, clock_.length(), std::min(keyed_.last, farthest)})});
}

void TimeRange::setKeyedTicks(const TickSpan& ticks) {
    if (std::exchange(keyed_, ticks) != ticks) {
        show(shown());
    }
}

void TimeRange::setHeld(bool held) {
    heldWhole_ = held ? std::optional(whole()) : std::nullopt;
    show(shown());
}

void TimeRange::show(const TickSpan& ticks) {
    const TickSpan all = whole();
    const double length = std::max(ticks.length(), fewestShownTicks);
    if (length >= all.length()) {
        zoomed_.reset();
    } else {
        const double first = std::min(std::max(ticks.first, all.first), all.last - length);
        zoomed_ = TickSpan{first, first + length};
    }
    emit changed();
}

void TimeRange::zoom(double tick, double factor) {
    const TickSpan now = shown();
    const double allowed = std::max(factor, fewestShownTicks / now.length());
    show({tick + (now.first - tick) * allowed, tick + (now.last - tick) * allowed});
}

void TimeRange::pan(double ticks) {
    if (zoomed_) {
        show({zoomed_->first + ticks, zoomed_->last + ticks});
    }
}

void TimeRange::followPlayhead() {
    const double tick = clock_.moment().tick;
    const double before = std::exchange(lastPlayhead_, tick);
    if (!zoomed_ || heldWhole_ || tick == before || zoomed_->contains(tick)) {
        return;
    }
    // Someone who pans away from a running playhead wants to look elsewhere.
    if (!clock_.isPlaying() || zoomed_->contains(before)) {
        pan(tick - zoomed_->first - zoomed_->length() * (clock_.isPlaying() ? 0.02 : 0.5));
    }
}

} // namespace orrery
