#include "core/animators/key_tracks.h"

#include "core/animators/joint.h"
#include "core/animators/presets.h"
#include "core/math/roundoff.h"
#include "core/text/text.h"

namespace orrery {

std::vector<KeyTrack> playingTracks(const Scene& scene, NodeId id) {
    std::vector<KeyTrack> tracks;
    const std::vector<Record>& records = scene.node(id).animators;
    for (int index = 0; index < std::ssize(records); ++index) {
        for (const KeyProperties* keys : kindOfAnimator(records[index]).keys) {
            if (const KeyTrack track{{id, Part::Animator, index}, keys}; keys->playsIn(records[index], scene.clip())) {
                std::erase_if(tracks,
                              [&](const KeyTrack& other) { return fieldOf(scene, other) == fieldOf(scene, track); });
                tracks.push_back(track);
            }
        }
    }
    return tracks;
}

std::optional<KeyTrack> trackOf(const Scene& scene, const FieldAddress& field) {
    for (const KeyTrack& track : playingTracks(scene, field.address.node)) {
        if (fieldOf(scene, track) == field) {
            return track;
        }
    }
    return std::nullopt;
}

FieldAddress fieldOf(const Scene& scene, const KeyTrack& track) {
    return track.keys->number ? FieldAddress{track.animator, track.keys->number}
                              : FieldAddress{{track.animator.node},
                                             &keyframes::standsFor(scene.record(track.animator)[keyframes::property])};
}

const KeyProperties* keysFor(const Record& animator, const Property& number) {
    const std::vector<const KeyProperties*>& all = kindOfAnimator(animator).keys;
    const auto found = std::ranges::find(all, &number, &KeyProperties::number);
    return found == all.end() ? nullptr : *found;
}

bool canBeKeyed(const Scene& scene, const FieldAddress& field) {
    const auto& [address, property] = field;
    if (address.part != Part::Animator) {
        return property == &nodes::position || property == &nodes::rotation || property == &nodes::scale;
    }
    const Record& animator = scene.record(address);
    return keysFor(animator, *property) && property->offered(animator) && animator[animators::enabled];
}

QString trackName(const Scene& scene, const KeyTrack& track) {
    const QString label = translatedLabel(fieldOf(scene, track).property->label);
    if (track.keys == &joint::keys) {
        return joint::shownName(scene, track.animator);
    }
    return track.keys->number ? Text::tr("%1 (%2)").arg(label, animatorName(scene.record(track.animator))) : label;
}

KeyframeCurve curveOf(const Scene& scene, const KeyTrack& track) {
    return *track.keys->curveOf(scene.record(track.animator), scene.clip());
}

Value keyedValue(const Scene& scene, const FieldAddress& field, double seconds) {
    const Record& record = scene.record(field.address);
    const std::optional<KeyTrack> track = canBeKeyed(scene, field) ? trackOf(scene, field) : std::nullopt;
    if (!track) {
        return record.value(*field.property);
    }
    const KeyframeCurve curve = curveOf(scene, *track);
    const glm::dvec4 value = curve.at(seconds);
    if (curve.width == 1) {
        const Range& range = field.property->range;
        return track->keys == &joint::keys ? joint::withinLimits(record, value.x)
                                           : std::clamp(value.x, range.minimum, range.maximum);
    }
    const Vec3 own = record[nodes::rotation];
    return curve.width == 3 ? Vec3(value)
                            : withoutRoundoff(eulerAngles(rotationOf(value), record[nodes::rotationOrder], own), own);
}

QString clipOf(const Record& animator) {
    for (const KeyProperties* keys : kindOfAnimator(animator).keys) {
        if (keys->clip && !animator.isInitial(*keys->clip)) {
            return animator[*keys->clip];
        }
    }
    return {};
}

bool hasKeyframes(const Node& node) {
    return std::ranges::any_of(node.animators, [](const Record& animator) {
        return std::ranges::any_of(kindOfAnimator(animator).keys, [&](const KeyProperties* keys) {
            return !keys->number || !animator.isInitial(keys->times);
        });
    });
}

} // namespace orrery
