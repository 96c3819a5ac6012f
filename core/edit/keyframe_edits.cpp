#include "core/edit/keyframe_edits.h"

#include "core/edit/node_edits.h"
#include "core/math/roundoff.h"
#include "core/text/text.h"

#include <glm/gtc/type_ptr.hpp>

#include <ranges>

namespace orrery {

namespace {

constexpr double sameTime = 1e-6;

std::vector<ValueEdit> keyframeSet(const Scene& scene, const KeyTrack& track, double seconds, const Value& value) {
    KeyList list(scene, track, seconds);
    const RotationOrder order = scene.node(track.animator.node).values[nodes::rotationOrder];
    list.set(seconds, list.width == 1   ? glm::dvec4(std::get<double>(value), 0, 0, 0)
                      : list.width == 3 ? glm::dvec4(std::get<Vec3>(value), 0)
                                        : quaternionOf(eulerRotation(std::get<Vec3>(value), order)));
    return list.edits();
}

/// A joint that a reach sets is keyed where it stands, so that a pose which was reached for can be kept.
Value valueToKey(const Scene& scene, const Evaluator& evaluator, const Moment& moment, const FieldAddress& field) {
    if (field.property != &joint::value) {
        return keyedValue(scene, field, moment.seconds);
    }
    const std::span<const Joint> joints = evaluator.rig().joints(evaluator.rig().slot(field.address.node));
    return withoutRoundoff(evaluator.jointValue(*std::ranges::find(joints, field.address, &Joint::address), moment));
}

bool isRecordedField(const Rig& rig, const FieldAddress& field) {
    const bool places =
        field.property == &nodes::position || field.property == &nodes::rotation || field.property == &joint::value;
    return places && rig.recorded() &&
           (rig.recorded()->edgeOf(field.address.node) || rig.recorded()->trackOf(field.address));
}

/// The tracks of some fields, with what it takes to make those that are missing.
struct TracksToKey {
    KeyTrack add(const Scene& scene, const FieldAddress& field) {
        if (const std::optional<KeyTrack> track = trackOf(scene, field)) {
            return *track;
        }
        if (field.address.part == Part::Animator) {
            const KeyProperties* keys = keysFor(scene.record(field.address), *field.property);
            if (keys->clip) {
                clipEdits.push_back({field.address, keys->clip, scene.clip()});
            }
            return {field.address, keys};
        }
        const NodeId id = field.address.node;
        const KeyframeTarget keyed = field.property == &nodes::position ? KeyframeTarget::Position
                                     : field.property == &nodes::scale  ? KeyframeTarget::Scale
                                                                        : KeyframeTarget::Angles;
        const std::vector<Record>& own = scene.node(id).animators;
        // A track whose keys have all been deleted serves again.
        const auto isSpare = [&](const Record& animator) {
            return animator.schema().has(keyframes::property) && animator[keyframes::property] == keyed &&
                   animator.isInitial(keyframes::times) && animator[animators::enabled] &&
                   animator[keyframes::clip] == scene.clip();
        };
        auto index = std::ranges::find_if(own, isSpare) - own.begin();
        if (index == std::ssize(own)) {
            index += std::ssize(added[id]);
            added[id].push_back(keyframes::make(keyed, Interpolation::Smooth, scene.clip(), {}, {}));
        }
        return {{id, Part::Animator, static_cast<int>(index)}, &keyframes::keys};
    }

    void make(Document& document) {
        std::vector<NodeId> ids;
        std::ranges::copy(added | std::views::keys, std::back_inserter(ids));
        editParts(document, {}, ids, Part::Animator, [&](const Node& node, std::vector<Record>& records) {
            std::ranges::copy(added.at(node.id), std::back_inserter(records));
        });
        document.setValues({}, clipEdits);
    }

    std::map<NodeId, std::vector<Record>> added;
    std::vector<ValueEdit> clipEdits;
};

} // namespace

KeyList::KeyList(const Scene& scene, const KeyTrack& track, std::optional<double> around)
    : track(track), width(track.keys->widthIn(scene.record(track.animator))),
      hasTangents(track.keys->hasTangents(scene.record(track.animator))),
      curve_(track.keys->curveOf(scene.record(track.animator), scene.clip())) {
    if (!curve_) {
        return;
    }
    const std::span<const double> times = curve_->times.all();
    // A list of interpolations would need splicing too, and is short as a rule.
    if (around && curve_->interpolation &&
        curve_->values.all().size() == times.size() * width * (hasTangents ? 3 : 1)) {
        const auto first = std::ranges::lower_bound(times, *around - sameTime);
        const auto end = std::ranges::upper_bound(times, *around + sameTime);
        before_ = std::max<std::ptrdiff_t>(0, first - times.begin() - 1);
        after_ = std::max<std::ptrdiff_t>(0, times.end() - end - 1);
    }
    for (std::size_t index = before_; index + after_ < times.size(); ++index) {
        const glm::dvec4 value = curve_->row(index);
        keys.push_back({times[index], value, curve_->tangent(index, -1, value), curve_->tangent(index, 1, value),
                        curve_->interpolationAfter(index)});
    }
    if (track.keys->number) {
        lastNumber_ = std::get<double>(keyedValue(scene, fieldOf(scene, track), times.back()));
    }
}

Numbers KeyList::spliced(const Numbers& whole, std::vector<double> numbers, int rowWidth) const {
    if (before_ + after_ > 0) {
        const std::size_t each = whole.all().size() / curve_->times.all().size();
        std::vector<double> all;
        all.reserve((before_ + after_) * each + numbers.size());
        for (const auto part :
             {whole.all().first(before_ * each), std::span<const double>(numbers), whole.all().last(after_ * each)}) {
            all.insert(all.end(), part.begin(), part.end());
        }
        numbers = std::move(all);
    }
    return Numbers(std::move(numbers), rowWidth);
}

Keyframe* KeyList::find(double seconds) {
    const auto found = std::ranges::lower_bound(keys, seconds - sameTime, {}, &Keyframe::seconds);
    return found != keys.end() && found->seconds <= seconds + sameTime ? &*found : nullptr;
}

void KeyList::put(const Keyframe& key) {
    take(key.seconds);
    keys.insert(std::ranges::upper_bound(keys, key.seconds, {}, &Keyframe::seconds), key);
}

void KeyList::set(double seconds, const glm::dvec4& value) {
    if (Keyframe* key = find(seconds)) {
        key->value = value;
        return;
    }
    Keyframe key{seconds, value};
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Keyframe::seconds);
    if (!keys.empty()) {
        key.onward = next == keys.begin() ? next->onward : next[-1].onward;
    } else if (width == 4) {
        key.onward = Interpolation::Linear;
    }
    if (next != keys.begin() && next != keys.end() && width < 4) {
        key.before = key.after = (next->value - next[-1].value) / (next->seconds - next[-1].seconds);
    }
    put(key);
}

std::optional<Keyframe> KeyList::take(double seconds) {
    const Keyframe* found = find(seconds);
    if (!found) {
        return std::nullopt;
    }
    const Keyframe key = *found;
    keys.erase(keys.begin() + (found - keys.data()));
    return key;
}

std::vector<ValueEdit> KeyList::edits() const {
    std::vector<double> times;
    std::vector<double> values;
    std::vector<double> spans;
    for (const Keyframe& key : keys) {
        times.push_back(key.seconds);
        for (const glm::dvec4* row : {&key.before, &key.value, &key.after}) {
            std::copy_n(glm::value_ptr(*row), hasTangents || row == &key.value ? width : 0, std::back_inserter(values));
        }
        if (&key != &keys.back() || spans.empty()) {
            spans.push_back(static_cast<int>(key.onward));
        }
    }
    const KeyProperties& properties = *track.keys;
    std::vector<ValueEdit> found{
        {track.animator, &properties.times, spliced(curve_ ? curve_->times : Numbers(), std::move(times), 1)},
        {track.animator, &properties.values, spliced(curve_ ? curve_->values : Numbers(), std::move(values), width)}};
    if (spans.empty()) {
        found.push_back({track.animator, &properties.interpolation, properties.interpolation.initial});
    } else if (std::ranges::count(spans, spans.front()) == std::ssize(spans)) {
        found.push_back({track.animator, &properties.interpolation, static_cast<int>(spans.front())});
    } else {
        found.push_back({track.animator, &properties.interpolation, Numbers(std::move(spans))});
    }
    if (keys.empty() && lastNumber_) {
        found.push_back({track.animator, properties.number, *lastNumber_});
        if (properties.clip) {
            found.push_back({track.animator, properties.clip, QString()});
        }
    }
    return found;
}

Outcome mayKeyJoint(const Scene& scene, const Address& address) {
    const Record& record = scene.record(address);
    if (record.isInitial(joint::keys.times) || trackOf(scene, {address, &joint::value})) {
        return {};
    }
    return failure(Text::tr("The joint \"%1\" has its keys in the clip \"%2\". Play that clip to change them.")
                       .arg(joint::shownName(scene, address), oneLine(record[joint::clip])));
}

Outcome addKeyframes(Document& document, const Evaluator& evaluator, const Moment& moment,
                     const std::vector<FieldAddress>& fields) {
    const Scene& scene = document.scene();
    std::vector<Value> values;
    std::vector<NodeId> ids;
    for (const FieldAddress& field : fields) {
        if (Outcome free = field.property == &joint::value ? mayKeyJoint(scene, field.address) : Outcome(); !free) {
            return free;
        }
        if (isRecordedField(evaluator.rig(), field)) {
            return failure(Text::tr("A recording moves %1, and would take the place of its keys.")
                               .arg(nodesInWords(scene, {field.address.node})));
        }
        values.push_back(valueToKey(scene, evaluator, moment, field));
        if (ids.empty() || ids.back() != field.address.node) {
            ids.push_back(field.address.node);
        }
    }
    TracksToKey tracks;
    std::vector<KeyTrack> keyed;
    std::ranges::transform(fields, std::back_inserter(keyed),
                           [&](const FieldAddress& field) { return tracks.add(scene, field); });
    // The panels hear of each change, so all the keys go in as one.
    document.asOneUndoStep(Text::tr("Key %1").arg(nodesInWords(scene, ids)), [&] {
        tracks.make(document);
        std::vector<ValueEdit> edits;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            // Only a joint can stand elsewhere than its key says.
            if (fields[index].property == &joint::value || !hasKeyAt(scene, keyed[index], moment.seconds)) {
                std::ranges::move(keyframeSet(scene, keyed[index], moment.seconds, values[index]),
                                  std::back_inserter(edits));
            }
        }
        document.setValues({}, std::move(edits));
    });
    return {};
}

std::vector<ValueEdit> asKeyframeEdits(const Scene& scene, const Moment& moment, const std::vector<ValueEdit>& edits) {
    std::vector<ValueEdit> result;
    for (const ValueEdit& edit : edits) {
        const FieldAddress field{edit.address, edit.property};
        const std::optional<KeyTrack> track = canBeKeyed(scene, field) ? trackOf(scene, field) : std::nullopt;
        if (track && edit.property->check(edit.value)) {
            std::ranges::move(keyframeSet(scene, *track, moment.seconds, edit.value), std::back_inserter(result));
        } else {
            result.push_back(edit);
        }
    }
    return result;
}

std::vector<ValueEdit> keyframeMoved(const Scene& scene, const KeyTrack& track, double from, std::optional<double> to) {
    KeyList list(scene, track);
    if (std::optional<Keyframe> key = list.take(from); key && to) {
        key->seconds = *to;
        list.put(*key);
    }
    return list.edits();
}

bool hasKeyAt(const Scene& scene, const KeyTrack& track, double seconds) {
    const Numbers times = scene.record(track.animator)[track.keys->times];
    const auto found = std::ranges::lower_bound(times.all(), seconds - sameTime);
    return found != times.all().end() && *found <= seconds + sameTime;
}

} // namespace orrery
