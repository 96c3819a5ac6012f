#pragma once

#include <algorithm>
#include <span>
#include <utility>

namespace orrery {

/// The index of the last item that is not above the value, which must lie from the first item to before the last. Keys
/// and samples come at a nearly even rate, so the search starts where that would put it, and widens. It keeps no
/// cursor, and so serves any thread and any order of visits.
template <class Item>
std::size_t lastUpTo(std::span<const Item> sorted, Item value, double guess) {
    const std::size_t last = sorted.size() - 1;
    std::size_t low = guess < static_cast<double>(last) ? static_cast<std::size_t>(guess) : last - 1;
    std::size_t high = low + 1;
    for (std::size_t step = 1; sorted[low] > value; step *= 4) {
        high = std::exchange(low, low - std::min(step, low));
    }
    for (std::size_t step = 1; sorted[high] <= value; step *= 4) {
        low = std::exchange(high, std::min(high + step, last));
    }
    return std::upper_bound(&sorted[low + 1], &sorted[high], value) - sorted.data() - 1;
}

} // namespace orrery
