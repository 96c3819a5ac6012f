#include "tests/support/tf2_buffer.h"

#include <tf2/buffer_core.h>

namespace orrery {

Tf2Buffer::Tf2Buffer() : buffer_(std::make_unique<tf2::BufferCore>(ros::Duration(1e6))) {}

Tf2Buffer::~Tf2Buffer() = default;

void Tf2Buffer::insert(const std::string& parent, const std::string& child, std::int64_t stamp,
                       const Transform& transform, bool isStatic) {
    geometry_msgs::TransformStamped message;
    message.header.stamp.fromNSec(stamp);
    message.header.frame_id = parent;
    message.child_frame_id = child;
    auto& [move, turn] = message.transform;
    std::tie(move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w) = std::tuple_cat(transform);
    buffer_->setTransform(message, "test", isStatic);
}

Tf2Buffer::Transform Tf2Buffer::lookUp(const std::string& node, const std::string& in, std::int64_t stamp) const {
    const auto [move, turn] = buffer_->lookupTransform(in, node, ros::Time().fromNSec(stamp)).transform;
    return {move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w};
}

} // namespace orrery
