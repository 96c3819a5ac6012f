#pragma once

#include "core/animators/key_tracks.h"
#include "core/edit/document.h"
#include "core/eval/evaluator.h"

/// Edits of keyframes, in the clip that plays. Two keys within a millionth of a second are the same key.
namespace orrery {

struct Keyframe {
    double seconds = 0;
    glm::dvec4 value{0.0};
    /// The rates per second on its two sides, as the curve has them now.
    glm::dvec4 before{0.0};
    glm::dvec4 after{0.0};
    /// Of the span that it begins.
    Interpolation onward = Interpolation::Smooth;
};

/// A track's keys, to change and to write back.
class KeyList {
public:
    /// The track may have no keys yet. Given a time, the list may hold only the keys around that, which is enough to
    /// `set` one there.
    KeyList(const Scene& scene, const KeyTrack& track, std::optional<double> around = std::nullopt);

    Keyframe* find(double seconds);
    /// It takes the place of any key at its time.
    void put(const Keyframe& key);
    /// Gives the key at this time a value. A new one goes on as the span that it divides did.
    void set(double seconds, const glm::dvec4& value);
    std::optional<Keyframe> take(double seconds);
    /// A number that loses its last key keeps that key's value.
    std::vector<ValueEdit> edits() const;

    KeyTrack track;
    int width;
    /// The keys' rates are stored, and shape the spans that are cubic.
    bool hasTangents;
    /// In order of time.
    std::vector<Keyframe> keys;

private:
    /// The whole of one of the track's lists, with these numbers for the keys that are held.
    Numbers spliced(const Numbers& whole, std::vector<double> numbers, int rowWidth) const;

    std::optional<double> lastNumber_;
    std::shared_ptr<const KeyframeCurve> curve_;
    /// How many of the track's keys come before and after those that are held.
    std::size_t before_ = 0;
    std::size_t after_ = 0;
};

/// Keys the fields' present values, as one undo step. New keys are smooth, and those of a rotation are angles.
Outcome addKeyframes(Document& document, const Evaluator& evaluator, const Moment& moment,
                     const std::vector<FieldAddress>& fields);

/// Turns each edit of a value that keyframes stand in for into a key at this moment.
std::vector<ValueEdit> asKeyframeEdits(const Scene& scene, const Moment& moment, const std::vector<ValueEdit>& edits);

/// The edits that move a key, over any that is there, or with no new time delete it.
std::vector<ValueEdit> keyframeMoved(const Scene& scene, const KeyTrack& track, double from, std::optional<double> to);

bool hasKeyAt(const Scene& scene, const KeyTrack& track, double seconds);

/// It fails for a joint whose keys are in a clip that is not playing, since a joint has only one list of them.
Outcome mayKeyJoint(const Scene& scene, const Address& address);

} // namespace orrery
