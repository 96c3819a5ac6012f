#pragma once

#include "core/motion/moment.h"
#include "core/scene/scene.h"

namespace orrery {

/// Why a node has no matrix in a frame.
struct FrameError {
    enum class Cause {
        /// The node is the frame or one that carries it, and has a zero scale.
        NoInverse,
        /// Nothing is known of that moment: it is past the last frame that the scene may be stepped to.
        NoData,
        /// No path leads from the node to the other: it is not in the tree, or is the root of another recorded one.
        NotConnected,
        /// The node's matrix does not fit in doubles.
        Overflow,
    };

    Cause cause;
    NodeId node;
    /// The root of the recorded tree that the frame is in.
    NodeId otherRoot = worldId;

    QString message(const Scene& scene, const Moment& moment) const;
};

template <class T>
using InFrame = tl::expected<T, FrameError>;

inline tl::unexpected<FrameError> lacking(FrameError::Cause cause, NodeId node) {
    return tl::make_unexpected(FrameError{cause, node});
}

} // namespace orrery
