#include "core/edit/curve_edits.h"

#include "core/math/roundoff.h"
#include "core/text/text.h"

#include <ranges>

namespace orrery {

namespace {

bool stillPlays(const Scene& scene, const KeyTrack& track) {
    return scene.contains(track.animator) && std::ranges::count(playingTracks(scene, track.animator.node), track) > 0;
}

bool isSameTime(const Keyframe& a, const Keyframe& b) {
    return std::abs(a.seconds - b.seconds) <= 1e-6;
}

glm::dvec4 quaternionWithPart(glm::dvec4 quaternion, int part, double value) {
    value = std::clamp(value, -1.0, 1.0);
    quaternion[part] = 0;
    if (!std::isnormal(glm::length(quaternion))) {
        quaternion[part == 3 ? 0 : 3] = 1;
    }
    quaternion *= std::sqrt(1 - value * value) / glm::length(quaternion);
    quaternion[part] = value;
    return quaternion;
}

} // namespace

Outcome changeKeys(Document& document, const QString& title, KeyChoice& choice, const KeyChange& change) {
    const Scene& scene = document.scene();
    std::erase_if(choice, [&](const auto& entry) { return !stillPlays(scene, entry.first); });
    std::vector<ValueEdit> edits;
    double length = scene.settings()[settings::length];
    for (auto& [track, chosen] : choice) {
        KeyList list(scene, track);
        const double end = list.keys.back().seconds;
        change(list, chosen);
        if (!list.keys.empty() && list.keys.back().seconds > end) {
            length = std::max(length, std::ceil(list.keys.back().seconds * scene.settings()[settings::fps] - 1e-3));
        }
        Record animator = scene.record(track.animator);
        for (ValueEdit& edit : list.edits()) {
            animator.setValue(*edit.property, edit.value);
            edits.push_back(std::move(edit));
        }
        if (const Outcome whole = track.keys->check(animator); !whole) {
            return failure(Text::tr("The keys cannot be changed so: %1.").arg(whole.error()));
        }
    }
    edits.push_back({{worldId}, &settings::length, length});
    return document.setValues(title, std::move(edits));
}

void retimeKeys(KeyList& list, KeySet& chosen, const std::function<double(double)>& newTime, double stretch) {
    std::vector<Keyframe> moved;
    KeySet landed;
    double lastOldTime = NAN;
    for (Keyframe key : list.keys) {
        const auto found = chosen.find(key.seconds);
        if (found == chosen.end()) {
            continue;
        }
        key.seconds = newTime(key.seconds);
        key.before /= stretch;
        key.after /= stretch;
        // Two keys that a file has at one time make a jump, and both stay.
        if (std::exchange(lastOldTime, found->first) != found->first && !moved.empty() &&
            isSameTime(moved.back(), key)) {
            moved.pop_back();
        }
        moved.push_back(key);
        landed.emplace_hint(landed.end(), key.seconds, 0)->second = found->second;
    }
    deleteKeys(list, chosen);
    mergeKeys(list, moved);
    chosen = std::move(landed);
}

void revalueKeys(KeyList& list, const KeySet& chosen, const std::function<double(double)>& newValue) {
    for (Keyframe& key : list.keys) {
        const auto found = chosen.find(key.seconds);
        const glm::dvec4 old = key.value;
        for (int part = 0; found != chosen.end() && part < list.width; ++part) {
            const double value = found->second >> part & 1 ? newValue(old[part]) : old[part];
            if (value != old[part] && list.width == 4) {
                key.value = quaternionWithPart(key.value, part, value);
            } else if (value != old[part]) {
                key.value[part] = value;
            }
        }
    }
}

void deleteKeys(KeyList& list, KeySet& chosen) {
    std::erase_if(list.keys, [&](const Keyframe& key) { return chosen.contains(key.seconds); });
    chosen.clear();
}

void mergeKeys(KeyList& list, const std::vector<Keyframe>& added) {
    std::erase_if(list.keys, [&](const Keyframe& key) {
        const auto found = std::ranges::lower_bound(added, key.seconds - 1e-6, {}, &Keyframe::seconds);
        return found != added.end() && isSameTime(*found, key);
    });
    const auto middle = list.keys.insert(list.keys.end(), added.begin(), added.end());
    std::ranges::inplace_merge(list.keys, middle, {}, &Keyframe::seconds);
}

void insertKey(KeyList& list, const KeyframeCurve& curve, double seconds) {
    if (list.find(seconds)) {
        return;
    }
    list.set(seconds, curve.at(seconds));
    Keyframe* key = list.find(seconds);
    if (key != &list.keys.front() && key != &list.keys.back()) {
        const Keyframe& from = key[-1];
        const Keyframe& to = key[1];
        const double length = to.seconds - from.seconds;
        const double s = (seconds - from.seconds) / length;
        // The derivative of the cubic Hermite curve.
        key->before = key->after = (to.value - from.value) * (6 * s * (1 - s) / length) +
                                   from.after * ((1 - s) * (1 - 3 * s)) + to.before * (s * (3 * s - 2));
    }
}

std::vector<std::size_t> chosenSpans(std::span<const double> times, const KeySet& chosen) {
    const auto isChosen = [&](std::size_t index) { return index < times.size() && chosen.contains(times[index]); };
    std::vector<std::size_t> spans;
    for (const double seconds : chosen | std::views::keys) {
        const std::size_t index = std::ranges::upper_bound(times, seconds) - times.begin() - 1;
        if (index < times.size() && (isChosen(index + 1) || !isChosen(index - 1))) {
            spans.push_back(index > 0 && index + 1 == times.size() ? index - 1 : index);
        }
    }
    return spans;
}

void setEasing(KeyList& list, const KeySet& chosen, Interpolation easing) {
    std::vector<double> times;
    std::ranges::transform(list.keys, std::back_inserter(times), &Keyframe::seconds);
    for (const std::size_t span : chosenSpans(times, chosen)) {
        list.keys[span].onward = easing;
    }
    const bool hasCubic = std::any_of(list.keys.begin(), list.keys.end() - 1,
                                      [](const Keyframe& key) { return key.onward == Interpolation::Cubic; });
    list.hasTangents = hasCubic && (list.hasTangents || (easing == Interpolation::Cubic && list.width < 4));
}

void setTangent(KeyList& list, double seconds, int part, int side, double rate) {
    Keyframe* key = list.find(seconds);
    if (key && key != (side < 0 ? &list.keys.front() : &list.keys.back())) {
        (side < 0 ? key->before : key->after)[part] = rate;
        key[side < 0 ? -1 : 0].onward = Interpolation::Cubic;
        list.hasTangents = true;
    }
}

void convertToQuaternions(std::vector<Keyframe>& keys, RotationOrder order) {
    glm::dvec4 last(0, 0, 0, 1);
    for (Keyframe& key : keys) {
        const glm::dvec4 quaternion = quaternionOf(eulerRotation(Vec3(key.value), order));
        last = glm::dot(quaternion, last) < 0 ? -quaternion : quaternion;
        const bool isKept = key.onward == Interpolation::Step || key.onward == Interpolation::Ease;
        key = {.seconds = key.seconds, .value = last + 0.0, .onward = isKept ? key.onward : Interpolation::Linear};
    }
}

void convertToAngles(std::vector<Keyframe>& keys, RotationOrder order) {
    Vec3 last(0);
    for (Keyframe& key : keys) {
        const double length = glm::length(key.value);
        const Mat3 rotation = std::isnormal(length) ? rotationOf(key.value / length) : Mat3(1.0);
        last = withoutRoundoff(eulerAngles(rotation, order, last), last);
        key = {.seconds = key.seconds,
               .value = {last, 0},
               .onward = key.onward == Interpolation::Cubic ? Interpolation::Smooth : key.onward};
    }
}

bool switchRotationKeys(Document& document, const std::vector<KeyTrack>& tracks, KeyframeTarget wanted) {
    const Scene& scene = document.scene();
    const bool toQuaternions = wanted == KeyframeTarget::Rotation;
    const auto turnsFar = [](const Keyframe& from, const Keyframe& to) {
        return from.onward != Interpolation::Step && magnitude(Vec3(to.value - from.value)) > 180;
    };
    bool losesTurn = false;
    std::vector<ValueEdit> edits;
    for (const KeyTrack& track : tracks) {
        KeyList list(scene, track);
        if (list.width == keyframes::widthOf(wanted)) {
            continue;
        }
        losesTurn = losesTurn || (toQuaternions && std::ranges::adjacent_find(list.keys, turnsFar) != list.keys.end());
        (toQuaternions ? convertToQuaternions
                       : convertToAngles)(list.keys, scene.node(track.animator.node).values[nodes::rotationOrder]);
        list.width = keyframes::widthOf(wanted);
        list.hasTangents = false;
        std::ranges::move(list.edits(), std::back_inserter(edits));
        edits.push_back({track.animator, &keyframes::property, static_cast<int>(wanted)});
    }
    document.setValues(toQuaternions ? Text::tr("Rotate by quaternions") : Text::tr("Rotate by angles"),
                       std::move(edits));
    return losesTurn;
}

} // namespace orrery
