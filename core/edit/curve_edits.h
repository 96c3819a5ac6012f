#pragma once

#include "core/edit/keyframe_edits.h"

#include <map>

/// Edits of many keys at once. A "part" is one of the numbers of a key's value, such as y.
namespace orrery {

/// Some keys of one track, by their exact times. Each has a bit set for each of its parts that is meant.
using KeySet = std::map<double, unsigned>;

struct TrackOrder {
    bool operator()(const KeyTrack& a, const KeyTrack& b) const {
        return a.animator != b.animator ? a.animator < b.animator : std::less()(a.keys, b.keys);
    }
};
using KeyChoice = std::map<KeyTrack, KeySet, TrackOrder>;

/// It leaves the set saying where its keys are afterwards.
using KeyChange = std::function<void(KeyList& list, KeySet& chosen)>;

/// Changes each track of the choice that still plays, as one undo step. The timeline grows to hold a key that has gone
/// past its end.
Outcome changeKeys(Document& document, const QString& title, KeyChoice& choice, const KeyChange& change);

/// Each key lands over any that is there. It keeps its order among the chosen if `newTime` rises. `stretch` is how many
/// times longer their spans become.
void retimeKeys(KeyList& list, KeySet& chosen, const std::function<double(double seconds)>& newTime,
                double stretch = 1);
/// A quaternion's other parts give way, so that it keeps its unit length.
void revalueKeys(KeyList& list, const KeySet& chosen, const std::function<double(double value)>& newValue);
void deleteKeys(KeyList& list, KeySet& chosen);
/// These are in order of time. They take the place of any keys at their times.
void mergeKeys(KeyList& list, const std::vector<Keyframe>& added);
/// Adds a key where the curve is at that time. Spans with tangents keep their shape.
void insertKey(KeyList& list, const KeyframeCurve& curve, double seconds);

/// The spans between two chosen keys, and that after a chosen key with no chosen neighbour, or before it if it is the
/// last. Each is the index of the key that begins it.
std::vector<std::size_t> chosenSpans(std::span<const double> times, const KeySet& chosen);
/// A span that becomes cubic keeps its shape, unless it was a step or is of quaternions.
void setEasing(KeyList& list, const KeySet& chosen, Interpolation easing);
/// `side` is -1 before the key and 1 after it. That span becomes cubic, and all else keeps its shape.
void setTangent(KeyList& list, double seconds, int part, int side, double rate);

/// The same rotations at the same times. Angles go the short way from key to key, and quaternions go by slerp.
void convertToQuaternions(std::vector<Keyframe>& keys, RotationOrder order);
void convertToAngles(std::vector<Keyframe>& keys, RotationOrder order);
/// Makes these tracks of rotations the one kind or the other, as one undo step. The answer is true if some span of
/// angles turned so far that it now goes the other way round.
bool switchRotationKeys(Document& document, const std::vector<KeyTrack>& tracks, KeyframeTarget wanted);

} // namespace orrery
