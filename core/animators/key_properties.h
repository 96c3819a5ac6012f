#pragma once

#include "core/motion/keyframe_curve.h"
#include "core/scene/record.h"

namespace orrery {

/// The properties of an animator that hold one list of keys.
struct KeyProperties {
    /// With no `number`, the keys stand in for a value of the node's. In a file, they are members of the animator
    /// itself if it has a `clip`, and else take the number's place.
    KeyProperties(const Typed<double>* number, const Typed<QString>* clip);
    Q_DISABLE_COPY_MOVE(KeyProperties)
    ~KeyProperties() = default;

    /// How many numbers a value has.
    int widthIn(const Record& animator) const;
    /// Each key has three values.
    bool hasTangents(const Record& animator) const;
    bool playsIn(const Record& animator, const QString& clipName) const;
    /// Null unless they play.
    std::shared_ptr<const KeyframeCurve> curveOf(const Record& animator, const QString& clipName) const;
    KeyedNumber numberOf(const Record& animator, const QString& clipName = {}) const {
        return {animator[*number], curveOf(animator, clipName)};
    }
    /// What is wrong with the lists, as the rest of a sentence.
    Outcome check(const Record& animator) const;

    const Typed<double>* number;
    const Typed<QString>* clip;
    Typed<Numbers> times;
    /// One for each time, or three: the tangent before, the value and the tangent after.
    Typed<Numbers> values;
    /// An Interpolation, or Numbers with one for each span.
    Property interpolation;
};

} // namespace orrery
