#include "bench/tf2_peer.h"

#include <tf2/buffer_core.h>

#include <chrono>

namespace orrery {

Tf2Log::Tf2Log(int rows) : buffer_(std::make_unique<tf2::BufferCore>(ros::Duration(rows))) {
    std::vector<geometry_msgs::TransformStamped> messages(loggedEdges);
    const std::string authority = "bench";
    std::chrono::duration<double> spent(0);
    for (int row = 0; row < rows; ++row) {
        for (int edge = 0; edge < loggedEdges; ++edge) {
            const auto [seconds, nanoseconds, numbers] = loggedTransform(edge, row);
            geometry_msgs::TransformStamped& message = messages[edge];
            message.header.stamp = ros::Time(seconds, nanoseconds);
            message.header.frame_id = loggedFrame(edge / 3);
            message.child_frame_id = loggedFrame(edge + 1);
            auto& [move, turn] = message.transform;
            std::tie(move.x, move.y, move.z, turn.x, turn.y, turn.z, turn.w) = std::tuple_cat(numbers);
        }
        const auto start = std::chrono::steady_clock::now();
        for (const geometry_msgs::TransformStamped& message : messages) {
            buffer_->setTransform(message, authority);
        }
        spent += std::chrono::steady_clock::now() - start;
    }
    secondsToInsert = spent.count();
}

Tf2Log::~Tf2Log() = default;

double Tf2Log::lookUp(const std::vector<std::int64_t>& offsets) const {
    const std::string root = loggedFrame(0);
    const std::string frame = loggedFrame(lookedUpFrame);
    const std::uint32_t start = loggedTransform(0, 0).seconds;
    double sum = 0;
    for (const std::int64_t offset : offsets) {
        const ros::Time time(start + offset / 1'000'000'000, offset % 1'000'000'000);
        sum += buffer_->lookupTransform(root, frame, time).transform.translation.x;
    }
    return sum;
}

} // namespace orrery
