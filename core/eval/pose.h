#pragma once

#include "core/eval/rig.h"
#include "core/eval/rows.h"
#include "core/parallel.h"

namespace orrery {

/// Why a node has no matrix in a frame.
struct FrameError {
    enum class Cause {
        /// The node is the frame or one of its ancestors, and has a zero scale.
        NoInverse,
        /// The node's matrix does not fit in doubles.
        Overflow,
        /// The scene is stepped, and the moment is past the last frame that it may be stepped to.
        TooLate,
    };

    Cause cause;
    NodeId node;

    QString message(const Scene& scene, const Moment& moment) const;
};

/// frameFromNode for every slot of a rig, the world's included. It is cheap to copy, and never changes.
class Pose {
public:
    Pose() = default;
    explicit Pose(std::shared_ptr<const std::vector<Rows>> rows) : rows_(std::move(rows)) {}

    Affine operator[](Slot slot) const { return rows(slot).affine(); }
    const Rows& rows(Slot slot) const { return (*rows_)[slot]; }
    /// The same nodes in another frame.
    Pose seenThrough(const Affine& otherFromFrame) const;

    bool operator==(const Pose& other) const {
        return std::ranges::equal(*rows_, *other.rows_, {}, &Rows::affine, &Rows::affine);
    }

private:
    std::shared_ptr<const std::vector<Rows>> rows_;
};

/// How a pose is worked out. None of it changes a bit of the result.
struct PoseOptions {
    int threads = usualThreadCount();
    bool wideVectors = true;
};

/// Node `of` in the frame of node `in`: inverse(world in) * world of. It goes through the nearest common ancestor,
/// which keeps precision far from the origin, and evaluates only the ancestors of the two nodes.
tl::expected<Affine, FrameError> transform(const Rig& rig, NodeId of, NodeId in, const Moment& moment);

/// Every node in the frame of `in`, with the same numbers as `transform`, in one pass. A matrix that overflows is left
/// as it is, so that the rest can still be drawn: test it with isFinite.
tl::expected<Pose, FrameError> poseIn(const Rig& rig, NodeId in, const Moment& moment, const PoseOptions& options = {});

/// The frame in which a node's own values place it, in the frame of the pose: its parent's, made rigid for a follower.
Affine placementFrameIn(const Pose& pose, const Rig& rig, Slot slot, const Moment& moment);

} // namespace orrery
