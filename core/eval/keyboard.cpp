#include "core/eval/keyboard.h"

#include <map>

namespace orrery {

namespace {

/// From each of these frames on, 1 if the key is down, -1 if it is down with Shift, and else 0.
std::map<std::int64_t, int> heldRates(const std::vector<const Record*>& own) {
    std::map<std::int64_t, std::array<int, 2>> changes;
    for (const Record* press : own) {
        ++changes[(*press)[presses::first]].at(hasShift(*press));
        --changes[(*press)[presses::last] + 1].at(hasShift(*press));
    }
    std::map<std::int64_t, int> rates;
    int plain = 0;
    int shifted = 0;
    for (const auto& [tick, change] : changes) {
        plain += change[0];
        shifted += change[1];
        rates[tick] = shifted > 0 ? -1 : std::min(plain, 1);
    }
    return rates;
}

/// The frames at which the key goes down. Taking Shift on or off in the midst of a press does not make another.
std::vector<std::int64_t> strokes(std::vector<const Record*> own) {
    std::ranges::stable_sort(own, {}, [](const Record* press) { return (*press)[presses::first]; });
    std::vector<std::int64_t> ticks;
    const Record* longest = nullptr;
    for (const Record* press : own) {
        if (!longest ||
            (*press)[presses::first] > (*longest)[presses::last] + (hasShift(*press) != hasShift(*longest))) {
            ticks.push_back((*press)[presses::first]);
        }
        longest = !longest || (*press)[presses::last] > (*longest)[presses::last] ? press : longest;
    }
    return ticks;
}

/// No step produces frame 0, so a clock starts there.
double startOf(std::int64_t first) {
    return static_cast<double>(std::max<std::int64_t>(first - 1, 0));
}

} // namespace

KeyboardClock::KeyboardClock(std::span<const Record> input, const KeyboardControl& control) {
    std::vector<const Record*> own;
    for (const Record& press : input) {
        if (keyCodeOf(press) == control.keyCode) {
            own.push_back(&press);
        }
    }
    if (control.mode == KeyboardMode::Hold) {
        for (const auto& [tick, rate] : heldRates(own)) {
            setRateFrom(tick, rate);
        }
        return;
    }
    setRateFrom(0, control.startsOn ? 1 : 0);
    for (const std::int64_t tick : strokes(std::move(own))) {
        setRateFrom(tick, 1 - pieces_.back().rate);
    }
}

void KeyboardClock::setRateFrom(std::int64_t tick, int rate) {
    if (tick == 0) {
        pieces_.front().rate = rate;
    } else if (rate != pieces_.back().rate) {
        pieces_.push_back({tick, rate, ticksAt(startOf(tick))});
    }
}

const KeyboardClock::Piece& KeyboardClock::pieceAt(double tick) const {
    return *std::prev(std::ranges::upper_bound(pieces_.begin() + 1, pieces_.end(), std::ceil(tick), {},
                                               [](const Piece& piece) { return static_cast<double>(piece.first); }));
}

double KeyboardClock::ticksAt(double tick) const {
    const Piece& piece = pieceAt(tick);
    return piece.before + piece.rate * (tick - startOf(piece.first));
}

std::optional<std::int64_t> KeyboardClock::firstDifference(const KeyboardClock& other) const {
    const auto [mine, theirs] = std::ranges::mismatch(pieces_, other.pieces_);
    if (mine == pieces_.end()) {
        return theirs == other.pieces_.end() ? std::nullopt : std::optional(theirs->first);
    }
    return theirs == other.pieces_.end() ? mine->first : std::min(mine->first, theirs->first);
}

void Keyboard::setUses(const std::vector<KeyboardUse>& uses) {
    clocks_.clear();
    for (const KeyboardUse& use : uses) {
        clocks_.push_back({use.control, KeyboardClock(input_, use.control)});
    }
}

std::optional<std::int64_t> Keyboard::setInput(std::span<const Record> input) {
    input_.assign(input.begin(), input.end());
    std::optional<std::int64_t> first;
    for (auto& [control, clock] : clocks_) {
        const KeyboardClock old = std::exchange(clock, KeyboardClock(input, control));
        if (const std::optional<std::int64_t> tick = clock.firstDifference(old)) {
            first = std::min(*tick, first.value_or(*tick));
        }
    }
    return first;
}

} // namespace orrery
