#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace tf2 {
class BufferCore;
}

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

/// The lookups are of this frame, four edges down, in the root's.
inline constexpr int lookedUpFrame = loggedEdges;

class Tf2Log {
public:
    explicit Tf2Log(int rows);
    ~Tf2Log();

    /// The sum of the x of the frame at these nanoseconds from the start.
    double lookUp(const std::vector<std::int64_t>& offsets) const;

    /// Only the calls that insert are timed.
    double secondsToInsert = 0;

private:
    std::unique_ptr<tf2::BufferCore> buffer_;
};

} // namespace orrery
