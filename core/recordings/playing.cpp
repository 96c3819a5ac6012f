#include "core/recordings/playing.h"

#include "core/animators/recorded_nodes.h"
#include "core/recordings/robot_joints.h"

#include <QSet>

namespace orrery {
namespace {

void shareClocks(std::vector<PlayedRecording>& played) {
    std::multimap<Stamp, PlayedRecording*> byStart;
    for (PlayedRecording& each : played) {
        if (hasMotion(each)) {
            byStart.emplace(each.recording->start, &each);
        }
    }
    Stamp zero = 0;
    std::optional<Stamp> end;
    for (const auto& [start, each] : byStart) {
        zero = end && start <= *end ? zero : start;
        end = std::max(end, std::optional(each->recording->end));
        each->zero = zero;
    }
}

} // namespace

std::shared_ptr<const Replay> replayOf(std::vector<PlayedRecording> played) {
    shareClocks(played);
    auto replay = std::make_shared<Replay>();
    QSet<QString> tied{QString()};
    for (const PlayedRecording& each : played) {
        if (!each.recording) {
            continue;
        }
        const Recording& recording = *each.recording;
        for (const RecordedEdge& edge : recording.edges) {
            if (!edge.isStatic) {
                replay->edges.insert(edge.name, {edge, recording.frames, each.zero});
                tied << edge.name;
            }
        }
        for (const RecordedJoint& joint : recording.joints) {
            replay->joints.emplace_back(joint, each.zero);
        }
        replay->looseFrames << recording.frames;
    }
    replay->looseFrames.removeIf([&](const QString& name) { return tied.contains(name); });
    replay->played = std::move(played);
    return replay;
}

std::vector<PlayedRecording> playedIn(const Scene& scene) {
    return scene.replay() ? scene.replay()->played : std::vector<PlayedRecording>();
}

std::vector<ValueEdit> editsToPlay(const std::vector<PlayedRecording>& played) {
    std::vector<Record> entries;
    std::ranges::transform(played, std::back_inserter(entries), &PlayedRecording::entry);
    return {{{worldId}, &settings::recordings, Records(std::move(entries))},
            {{worldId}, &settings::replay, SharedReplay{played.empty() ? nullptr : replayOf(played)}}};
}

bool hasMotion(const PlayedRecording& played) {
    return played.recording && (!played.recording->joints.empty() ||
                                !std::ranges::all_of(played.recording->edges, &RecordedEdge::isStatic));
}

MovedThings thingsMovedBy(const PlayedRecording& played) {
    MovedThings things;
    if (played.recording) {
        for (const RecordedEdge& edge : played.recording->edges) {
            if (!edge.isStatic) {
                things.insert({edge.name, false});
            }
        }
        std::ranges::for_each(played.recording->joints,
                              [&](const RecordedJoint& joint) { things.insert({joint.name, true}); });
    }
    return things;
}

bool namesPartOf(const Recording& recording, const Scene& scene) {
    const QHash<QString, NodeId> ids = nodesByName(scene);
    return std::ranges::any_of(recording.frames, [&](const QString& name) { return ids.contains(name); }) ||
           std::ranges::any_of(jointRangesFor(recording, scene), &std::optional<JointRange>::has_value);
}

const PlayedRecording* clockOf(const Scene& scene, std::optional<Stamp> stamp) {
    const PlayedRecording* first = nullptr;
    for (const PlayedRecording& each :
         scene.replay() ? std::span(scene.replay()->played) : std::span<PlayedRecording>()) {
        if (hasMotion(each) && stamp >= each.recording->start && stamp <= each.recording->end) {
            return &each;
        }
        first = first || !hasMotion(each) ? first : &each;
    }
    return first;
}

} // namespace orrery
