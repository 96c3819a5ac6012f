#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

namespace tf2 {
class BufferCore;
}

/// tf2's headers need C++17, so this one has nothing of Orrery's.
namespace orrery {

class Tf2Buffer {
public:
    /// The position, and then the quaternion (x, y, z, w).
    using Transform = std::array<double, 7>;

    Tf2Buffer();
    ~Tf2Buffer();

    void insert(const std::string& parent, const std::string& child, std::int64_t stamp, const Transform& transform,
                bool isStatic);
    Transform lookUp(const std::string& node, const std::string& in, std::int64_t stamp) const;

private:
    std::unique_ptr<tf2::BufferCore> buffer_;
};

} // namespace orrery
