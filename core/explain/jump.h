#pragma once

#include "core/eval/evaluator.h"

namespace orrery {

/// One step of a node in a frame, and what each link on the way between them adds to it.
struct Jump {
    struct Share {
        NodeId node;
        /// "odom → base", or a joint or a node by its name.
        QString source;
        double distance;
        double degrees;
        /// Of what all the links do, in which a radian counts as a unit of length.
        double share = 0;

        QString inWords() const;
    };

    double fromSeconds;
    double toSeconds;
    /// A whole sentence.
    QString summary;
    /// The largest first. Links that stand still are left out.
    std::vector<Share> shares;
};

/// Within a second of the moment, the step between two samples or frames that stands out most from those beside it.
Result<Jump> jumpNear(const Scene& scene, const Evaluator& evaluator, NodeId of, NodeId in, const Moment& moment);

} // namespace orrery
