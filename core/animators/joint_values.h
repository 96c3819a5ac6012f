#pragma once

#include "core/animators/joint.h"
#include "core/scene/change.h"

namespace orrery {

/// A joint with its value worked out.
struct Joint {
    Address address;
    double value = 0;
    /// The joint that is set by hand to move this one: itself, unless it mimics.
    Address source;
    /// value = multiplier * the source's value + offset
    double multiplier = 1;
    double offset = 0;
    /// What is wrong with it, if anything.
    QString problem = {};

    bool mimics() const { return source != address; }
};

/// All the joints of these nodes, in their order. A joint whose leader is missing, or leads back to it, keeps its own
/// value.
std::vector<Joint> jointsOf(const Scene& scene, const std::vector<NodeId>& owners);

/// A mimic names its leader, and a joint with no name has its node's. These go with edits that change either name.
std::vector<ValueEdit> editsToKeepMimics(const Scene& scene, const std::vector<ValueEdit>& edits);
/// Gives the leaders of these nodes' mimics the names that they go by, so that their nodes can take other names.
std::vector<ValueEdit> editsToNameLeaders(const Scene& scene, const std::vector<NodeId>& followers);

/// The joint that a user's text means: NAME, or NODE:NAME where names repeat. A failure lists the candidates.
Result<Address> findJoint(const Scene& scene, const QString& text);

} // namespace orrery
