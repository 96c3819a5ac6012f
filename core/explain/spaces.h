#pragma once

#include "core/eval/evaluator.h"
#include "core/view/projection.h"

namespace orrery {

/// One point in each space on its way to the screen.
struct Spaces {
    struct Row {
        QString name;
        /// Two, three or four numbers, or none if the point is behind the camera.
        std::vector<double> numbers;
        /// The node whose frame it is, if any.
        std::optional<NodeId> frame = std::nullopt;
    };

    /// Its own frame, each ancestor's, the world, then view, clip, normalised device and pixel.
    std::vector<Row> rows;
    Affine viewFromWorld;
    glm::dmat4 clipFromView;
};

/// `point` is in the node's frame, and the projection in that of `paneFrame`.
Result<Spaces> spacesOf(const Scene& scene, const Evaluator& evaluator, const Moment& moment, NodeId id,
                        const Vec3& point, NodeId paneFrame, const Projection& projection);

} // namespace orrery
