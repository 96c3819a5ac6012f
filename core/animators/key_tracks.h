#pragma once

#include "core/animators/keyframes.h"

namespace orrery {

/// One field of the inspector.
struct FieldAddress {
    Address address;
    const Property* property;

    bool operator==(const FieldAddress&) const = default;
};

/// One list of keys in a scene: of a node's position, rotation or scale, or of a joint, a weight or a distance.
struct KeyTrack {
    Address animator;
    const KeyProperties* keys;

    bool operator==(const KeyTrack&) const = default;
};

/// The node's tracks that play, in the order of its animators. Of two that stand in for one field, only the later does.
std::vector<KeyTrack> playingTracks(const Scene& scene, NodeId id);
/// The one among those that stands in for this field.
std::optional<KeyTrack> trackOf(const Scene& scene, const FieldAddress& field);
FieldAddress fieldOf(const Scene& scene, const KeyTrack& track);
/// The keys that an animator has for this number of its own, whether there are any or not.
const KeyProperties* keysFor(const Record& animator, const Property& number);
bool canBeKeyed(const Scene& scene, const FieldAddress& field);

/// "Position", a joint's name, or "Weight (Reach)".
QString trackName(const Scene& scene, const KeyTrack& track);
/// The track must play.
KeyframeCurve curveOf(const Scene& scene, const KeyTrack& track);
/// The field's value, with keys standing in for it. Quaternions give angles.
Value keyedValue(const Scene& scene, const FieldAddress& field, double seconds);

/// The name of the clip that an animator's keys belong to, if they have one.
QString clipOf(const Record& animator);
/// In any clip, whether they are on or not.
bool hasKeyframes(const Node& node);

} // namespace orrery
