#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace orrery {

/// Copies of a stepped state at evenly spaced frames. When they fill their memory, every other one goes.
template <class Item>
class Checkpoints {
public:
    using State = std::vector<Item>;

    static constexpr std::size_t mostBytes = 32 << 20;

    /// Frames are offered in order, from 0 or from a checkpoint on.
    void offer(std::int64_t tick, const State& state) {
        if (tick != spacing_ * std::ssize(states_)) {
            return;
        }
        states_.push_back(state);
        if (states_.size() > 2 && states_.size() * (sizeof(State) + state.size() * sizeof(Item)) > mostBytes) {
            for (std::size_t index = 2; index < states_.size(); index += 2) {
                states_[index / 2] = std::move(states_[index]);
            }
            states_.resize((states_.size() + 1) / 2);
            spacing_ *= 2;
        }
    }

    /// The frame of the last one that is not after this frame, or -1.
    std::int64_t latestUpTo(std::int64_t tick) const {
        return states_.empty() ? -1 : std::min(tick / spacing_, std::ssize(states_) - 1) * spacing_;
    }
    const State& at(std::int64_t tick) const { return states_[tick / spacing_]; }

    /// The same frames, with this first state and each later one as the function makes it anew.
    template <class Remake>
    Checkpoints followingOn(const State& first, Remake remake) const {
        Checkpoints others;
        others.spacing_ = spacing_;
        others.states_.push_back(first);
        for (std::size_t index = 1; index < states_.size(); ++index) {
            others.states_.push_back(remake(states_[index]));
        }
        return others;
    }

    /// As if the last state held until this frame.
    void holdUntil(std::int64_t tick) {
        while (spacing_ * std::ssize(states_) <= tick) {
            offer(spacing_ * std::ssize(states_), State(states_.back()));
        }
    }

    void forgetFrom(std::int64_t tick) {
        states_.resize(std::min(std::ssize(states_), (tick + spacing_ - 1) / spacing_));
    }

private:
    std::int64_t spacing_ = 64;
    std::vector<State> states_;
};

} // namespace orrery
