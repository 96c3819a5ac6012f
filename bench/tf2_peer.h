#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string>

/// tf2's headers need C++17, so this one has nothing of Orrery's.
namespace orrery {

/// Edge `i` leads from frame `i + 1` to frame `i / 3`.
inline constexpr int loggedEdges = 50;

inline std::string loggedFrame(int index) {
    return "link_" + std::to_string(index);
}

struct LoggedTransform {
    std::uint32_t seconds;
    std::uint32_t nanoseconds;
    /// The position, and then the quaternion.
    std::array<double, 7> numbers;
};

/// There are a hundred rows a second.
inline LoggedTransform loggedTransform(int edge, int row) {
    const double sine = std::sin(edge + row / 200.0);
    const double cosine = std::cos(edge + row / 200.0);
    return {static_cast<std::uint32_t>(1'700'000'000 + row / 100),
            static_cast<std::uint32_t>(row % 100 * 10'000'000),
            {sine, cosine, 0.5, 0, 0, sine, cosine}};
}

/// Only the calls that insert are timed. `middleX` is where it then has the last frame at the middle row.
double secondsToInsertInTf2(int rows, double& middleX);

} // namespace orrery
