#include "bench/tf2_peer.h"

#include <tf2/buffer_core.h>

#include <chrono>

namespace orrery {

double secondsToInsertInTf2(int rows, double& middleX) {
    tf2::BufferCore buffer{ros::Duration(rows)};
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
            buffer.setTransform(message, authority);
        }
        spent += std::chrono::steady_clock::now() - start;
    }
    const LoggedTransform middle = loggedTransform(0, rows / 2);
    middleX = buffer
                  .lookupTransform(messages.back().header.frame_id, messages.back().child_frame_id,
                                   ros::Time(middle.seconds, middle.nanoseconds))
                  .transform.translation.x;
    return spent.count();
}

} // namespace orrery
