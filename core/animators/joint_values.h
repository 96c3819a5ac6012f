#pragma once

#include "core/animators/joint.h"
#include "core/scene/change.h"

namespace orrery {

class RecordedNodes;

/// A joint, with all that is known of it before the time is.
struct Joint {
    Address address;
    /// Unless keys, a recording or a reach move its source.
    double value = 0;
    /// The joint that is set to move this one: itself, unless it mimics.
    Address source;
    /// Of the source, in the same list.
    int sourceIndex = 0;
    /// value = multiplier * the source's value + offset
    double multiplier = 1;
    double offset = 0;
    /// What is wrong with it, if anything.
    QString problem = {};

    // The rest is for a source.

    double minimum = 0;
    double maximum = 0;
    bool isHeld = false;
    std::shared_ptr<const KeyframeCurve> keys = nullptr;

    std::shared_ptr<const JointTrack> recorded = nullptr;
    /// The degrees or units for each radian or length that is recorded.
    double recordedUnit = 1;

    bool mimics() const { return source != address; }
    bool changesByItself() const { return keys || recorded; }
    /// As it is set, keyed or recorded.
    double ownValue(double seconds) const {
        return recorded ? recordedUnit * recorded->at(seconds)
               : keys   ? std::max(std::min(keys->at(seconds).x, maximum), minimum)
                        : value;
    }
    double valueFor(double sourceValue) const { return mimics() ? multiplier * sourceValue + offset : sourceValue; }
};

/// All the joints of these nodes, in their order. A joint whose leader is missing, or leads back to it, keeps its own
/// value.
std::vector<Joint> jointsOf(const Scene& scene, const std::vector<NodeId>& owners,
                            const RecordedNodes* recorded = nullptr);

/// The node's joint of this name. One with no name has its node's.
std::optional<Address> jointNamed(const Scene& scene, NodeId id, const QString& name);
/// The name by which a mimic or a formula finds it.
QString jointName(const Scene& scene, const Address& address);

/// A mimic or a formula names the joint that it reads, and a joint with no name has its node's. These go with edits
/// that change either name.
std::vector<ValueEdit> editsToKeepMimics(const Scene& scene, const std::vector<ValueEdit>& edits);
/// Gives the leaders of these nodes' mimics the names that they go by, so that their nodes can take other names.
std::vector<ValueEdit> editsToNameLeaders(const Scene& scene, const std::vector<NodeId>& followers);

/// For each name in a recording, the joints that it means: all of that name, or else of that name in another letter
/// case, or else the one that it names as NODE:NAME.
std::vector<std::vector<Address>> jointsMeantBy(const Scene& scene, const QStringList& names);

/// The joint that a user's text means: NAME, or NODE:NAME where names repeat. A failure lists the candidates.
Result<Address> findJoint(const Scene& scene, const QString& text);

} // namespace orrery
