#include "core/edit/key_clipboard.h"

#include "core/text/text.h"

#include <ranges>
#include <set>

namespace orrery {

namespace {

/// The records of the node in which this property can be keyed.
std::vector<Address> keyableRecords(const Scene& scene, NodeId id, const Property& property) {
    std::vector<Address> found{{id}};
    for (int index = 0; index < std::ssize(scene.node(id).animators); ++index) {
        found.push_back({id, Part::Animator, index});
    }
    std::erase_if(found, [&](const Address& address) { return !canBeKeyed(scene, {address, &property}); });
    return found;
}

} // namespace

void KeyClipboard::copy(const Scene& scene, const KeyChoice& choice) {
    double start = INFINITY;
    for (const KeySet& chosen : choice | std::views::values) {
        start = std::min(start, chosen.begin()->first);
    }
    tracks_.clear();
    for (const auto& [track, chosen] : choice) {
        const FieldAddress field = fieldOf(scene, track);
        const std::vector<Address> records = keyableRecords(scene, field.address.node, *field.property);
        const auto ordinal = static_cast<int>(std::ranges::find(records, field.address) - records.begin());
        const KeyList list(scene, track);
        Copied copied{field.address.node, field.property, ordinal, list.width, list.hasTangents, {}};
        for (const Keyframe& key : list.keys) {
            if (chosen.contains(key.seconds)) {
                copied.keys.emplace_back(key).seconds -= start;
            }
        }
        tracks_.push_back(std::move(copied));
    }
}

std::vector<std::pair<const KeyClipboard::Copied*, FieldAddress>>
KeyClipboard::placesIn(const Scene& scene, const std::vector<NodeId>& ids) const {
    std::vector<NodeId> sources;
    for (const Copied& copied : tracks_) {
        if (sources.empty() || sources.back() != copied.node) {
            sources.push_back(copied.node);
        }
    }
    const bool goesBack = std::ranges::find_first_of(sources, ids) != sources.end();
    std::vector<NodeId> others = ids;
    std::ranges::sort(others);
    std::vector<std::pair<const Copied*, FieldAddress>> places;
    for (const Copied& copied : tracks_) {
        const std::size_t rank = std::ranges::find(sources, copied.node) - sources.begin();
        for (std::size_t index = 0; index < others.size(); ++index) {
            const bool isPaired =
                goesBack ? others[index] == copied.node : others.size() == sources.size() && index == rank;
            if (sources.size() > 1 && !isPaired) {
                continue;
            }
            const std::vector<Address> records = keyableRecords(scene, others[index], *copied.property);
            if (copied.ordinal < std::ssize(records)) {
                places.emplace_back(&copied, FieldAddress{records[copied.ordinal], copied.property});
            }
        }
    }
    return places;
}

Result<KeyChoice> KeyClipboard::paste(Document& document, const Evaluator& evaluator, const Moment& moment,
                                      const std::vector<NodeId>& ids, const std::vector<KeyTrack>& shown) const {
    const Scene& scene = document.scene();
    auto places = placesIn(scene, ids);
    if (places.empty()) {
        std::set<NodeId> own;
        for (const KeyTrack& track : shown) {
            if (std::ranges::count(tracks_, track.animator.node, &Copied::node) > 0) {
                own.insert(track.animator.node);
            }
        }
        places = placesIn(scene, {own.begin(), own.end()});
    }
    if (places.empty()) {
        return failure(
            Text::tr("The copied keys fit nothing in the selection. A joint's keys need a joint, and those of "
                     "several nodes need as many nodes."));
    }
    std::vector<FieldAddress> unkeyed;
    for (const FieldAddress& field : places | std::views::values) {
        if (!trackOf(scene, field)) {
            unkeyed.push_back(field);
        }
    }
    const QString title = Text::tr("Paste keys");
    const double fps = scene.settings()[settings::fps];
    KeyChoice pasted;
    Outcome outcome;
    document.asOneUndoStep(title, [&] {
        // This makes their tracks. The keys that it sets are dropped again.
        outcome = addKeyframes(document, evaluator, moment, unkeyed);
        for (auto place = places.begin(); outcome && place != places.end(); ++place) {
            const Copied& copied = *place->first;
            const KeyTrack track = trackOf(scene, place->second).value();
            const bool isNew = std::ranges::count(unkeyed, place->second) > 0;
            if (isNew && copied.width == 4) {
                switchRotationKeys(document, {track}, KeyframeTarget::Rotation);
            }
            KeyChoice choice{{track, {}}};
            outcome = changeKeys(document, title, choice, [&](KeyList& list, KeySet& chosen) {
                std::vector<Keyframe> keys = copied.keys;
                if (list.width != copied.width) {
                    (list.width == 4 ? convertToQuaternions : convertToAngles)(
                        keys, scene.node(track.animator.node).values[nodes::rotationOrder]);
                }
                for (Keyframe& key : keys) {
                    key.seconds = Moment::atSeconds(moment.seconds + key.seconds, fps).seconds;
                    chosen[key.seconds] = (1U << list.width) - 1;
                }
                list.keys.resize(isNew ? 0 : list.keys.size());
                list.hasTangents = list.hasTangents || (copied.hasTangents && list.width == copied.width);
                mergeKeys(list, keys);
            });
            pasted.merge(choice);
        }
    });
    return outcome.map([&] { return std::move(pasted); });
}

} // namespace orrery
