#pragma once

#include "core/animators/motion_builder.h"
#include "core/scene/input.h"

#include <span>

namespace orrery {

/// What one key has done over time, as a clock that stands, runs or runs backwards.
class KeyboardClock {
public:
    struct Piece {
        std::int64_t first = 0;
        int rate = 0;
        /// The clock at the frame before the first.
        double before = 0;

        bool operator==(const Piece&) const = default;
    };

    KeyboardClock(std::span<const Record> input, const KeyboardControl& control);

    /// 1, 0 or -1: how the clock runs in the step that produces this frame.
    int rateAt(std::int64_t tick) const { return pieceAt(static_cast<double>(tick)).rate; }
    /// The clock, in frames.
    double ticksAt(double tick) const;
    const std::vector<Piece>& pieces() const { return pieces_; }
    std::optional<std::int64_t> firstDifference(const KeyboardClock& other) const;

private:
    const Piece& pieceAt(double tick) const;
    void setRateFrom(std::int64_t tick, int rate);

    std::vector<Piece> pieces_{Piece()};
};

/// The key presses, and the clock of each control that a rig uses.
class Keyboard {
public:
    void setUses(const std::vector<KeyboardUse>& uses);
    /// Returns the first frame at which any clock has changed.
    std::optional<std::int64_t> setInput(std::span<const Record> input);

    const KeyboardClock& clock(const KeyboardControl& control) const {
        return std::ranges::find(clocks_, control, &Entry::control)->clock;
    }

private:
    struct Entry {
        KeyboardControl control;
        KeyboardClock clock;
    };

    std::vector<Record> input_;
    std::vector<Entry> clocks_;
};

} // namespace orrery
