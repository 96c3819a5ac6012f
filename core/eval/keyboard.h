#pragma once

#include "core/animators/wave.h"
#include "core/scene/input.h"

#include <span>

namespace orrery {

/// What one key has done over time, as a clock that stands, runs or runs backwards.
class KeyboardClock {
public:
    KeyboardClock() = default;
    KeyboardClock(std::span<const Record> input, int key, KeyboardMode mode, bool startsOn);

    /// 1, 0 or -1: how the clock runs in the step that produces this frame.
    int rateAt(std::int64_t tick) const { return pieceAt(static_cast<double>(tick)).rate; }
    /// The clock, in frames.
    double ticksAt(double tick) const;
    std::optional<std::int64_t> firstDifference(const KeyboardClock& other) const;

private:
    struct Piece {
        std::int64_t first = 0;
        int rate = 0;
        /// The clock at the frame before the first.
        double before = 0;

        bool operator==(const Piece&) const = default;
    };

    const Piece& pieceAt(double tick) const;
    void setRateFrom(std::int64_t tick, int rate);

    std::vector<Piece> pieces_{Piece()};
};

/// The keys that a scene uses, each with its track.
class Keyboard {
public:
    struct Use {
        int key;
        KeyboardMode mode;
        bool startsOn;
        /// The first of the nodes that use it so.
        NodeId node;
        KeyboardClock track = {};
    };

    /// The index of this use, which is added if it is new.
    int add(const Use& use);
    std::optional<int> find(int key, KeyboardMode mode, bool startsOn) const;
    bool uses(int key) const { return std::ranges::count(uses_, key, &Use::key) > 0; }
    const std::vector<Use>& all() const { return uses_; }
    const KeyboardClock& track(int index) const { return uses_[index].track; }

    /// Returns the first frame at which anything has changed.
    std::optional<std::int64_t> setInput(std::span<const Record> input);

private:
    std::vector<Use> uses_;
};

} // namespace orrery
