#include "core/io/recordings/recordings_as_keys.h"

#include "core/animators/keyframes.h"
#include "core/eval/recorded_data.h"
#include "core/text/text.h"

namespace orrery {
namespace {

constexpr std::size_t mostRecordedKeys = 2'000'000;

/// The ends of the timeline, and the samples between them.
std::vector<double> keyTimesOf(const RecordedTrack& track, double end) {
    std::vector<double> times{0};
    for (std::size_t index = track.placeAt(0).index; index < track.size() && track.secondsOf(index) < end; ++index) {
        if (track.secondsOf(index) > 0) {
            times.push_back(track.secondsOf(index));
        }
    }
    times.push_back(end);
    return times;
}

/// Keys are in the frame of the node's parent in the tree. While another carries it, it moves there at every frame, and
/// it leaps when the one takes over from the other.
void addTimesOfOtherParents(std::vector<double>& times, const EdgeTrack& track, double fps) {
    constexpr double leapSeconds = 1e-6;
    const double end = times.back();
    for (double tick = 1; tick / fps < end; ++tick) {
        times.push_back(tick / fps);
    }
    for (const std::size_t sample : track.edge().parentChanges) {
        times.push_back(std::clamp(track.secondsOf(sample) - leapSeconds, 0.0, end));
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
}

/// Without the keys amid a rest.
void setKeys(Record& animator, const KeyProperties& keys, const std::vector<double>& times,
             const std::vector<glm::dvec4>& rows) {
    const int width = keys.widthIn(animator);
    std::vector<double> kept;
    std::vector<double> numbers;
    for (std::size_t index = 0; index < times.size(); ++index) {
        if (index == 0 || rows[index] != rows[index - 1] ||
            (index + 1 < times.size() && rows[index] != rows[index + 1])) {
            kept.push_back(times[index]);
            numbers.insert(numbers.end(), &rows[index].x, &rows[index].x + width);
        }
    }
    animator.set(keys.times, Numbers(std::move(kept))).set(keys.values, Numbers(std::move(numbers), width));
    animator.set(*keys.clip, {}).setValue(keys.interpolation, static_cast<int>(Interpolation::Linear));
}

void keyJoint(Record& record, const Joint& joint, const std::vector<double>& times) {
    std::vector<glm::dvec4> rows;
    for (const double seconds : times) {
        const double value = rows.emplace_back(joint.ownValue(seconds), 0, 0, 0).x;
        record.set(joint::minimum, std::min(record[joint::minimum], value));
        record.set(joint::maximum, std::max(record[joint::maximum], value));
    }
    setKeys(record.set(joint::leaderNode, worldId), joint::keys, times, rows);
}

/// The keys take the place of the edge and its correction, and the animators that it replaces are switched off.
void keyEdge(std::vector<Record>& records, const Evaluator& evaluator, Slot slot, const std::vector<double>& times) {
    const Rig& rig = evaluator.rig();
    const std::span<const Factor> factors = rig.factors(slot);
    for (int index = 0; index < std::ssize(records); ++index) {
        if (std::ranges::count(factors, index, &Factor::animator) == 0 &&
            std::ranges::count(rig.constraints(slot), index, &Constraint::animator) == 0) {
            records[index].set(animators::enabled, false);
        }
    }
    const auto isOfEdge = [](const Factor& factor) {
        return factor.animator < 0 && factor.role >= Factor::Role::Position && factor.role <= Factor::Role::InOwn;
    };
    const auto first = std::ranges::find_if(factors, isOfEdge);
    const std::span<const Factor> edge(first, std::find_if_not(first, factors.end(), isOfEdge));
    std::vector<glm::dvec4> positions;
    std::vector<glm::dvec4> turns;
    for (const double seconds : times) {
        const Moment moment = Moment::exactlyAt(seconds, rig.fps());
        Affine matrix =
            productOf(edge, [&](const Factor& factor) { return factor.matrixFor(factor.ownValue(seconds)); });
        if (const Slot carrier = evaluator.carrier(slot, moment); carrier != rig.parent(slot)) {
            const auto worldOf = [&](Slot other) {
                return evaluator.transform(rig.id(other), worldId, moment).value_or(Affine());
            };
            matrix = relativeTo(worldOf(rig.parent(slot)), worldOf(carrier) * matrix).value_or(matrix);
        }
        positions.emplace_back(matrix.origin, 0);
        turns.push_back(quaternionOf(rigidRotation(matrix.linear).value_or(Mat3(1.0))));
    }
    for (const KeyframeTarget target : {KeyframeTarget::Position, KeyframeTarget::Rotation}) {
        setKeys(records.emplace_back(keyframes::make(target, Interpolation::Linear, {}, {}, {})), keyframes::keys,
                times, target == KeyframeTarget::Position ? positions : turns);
    }
}

} // namespace

Result<Scene> withRecordingsAsKeys(const Scene& scene) {
    const Evaluator evaluator(scene);
    const Rig& rig = evaluator.rig();
    const double end = scene.settings()[settings::length] / rig.fps();
    Scene keyed = scene;
    keyed.dropRecordings();
    double count = 0;
    const auto isTooMany = [&](double more) { return (count += more) > mostRecordedKeys; };
    const auto tooMany = failure(Text::tr("an export holds at most 2 million recorded samples. Shorten the timeline"));
    for (Slot slot = 1; slot < rig.size(); ++slot) {
        const EdgeTrack* edge = rig.recordedEdge(slot);
        if (edge) {
            std::vector<double> times = keyTimesOf(*edge, end);
            const bool hasOtherParents = std::ranges::any_of(rig.constraints(slot), &Constraint::areSwitchesRecorded);
            if (isTooMany(static_cast<double>(times.size()) + (hasOtherParents ? end * rig.fps() : 0))) {
                return tooMany;
            }
            if (hasOtherParents) {
                addTimesOfOtherParents(times, *edge, rig.fps());
            }
            keyEdge(keyed.editParts(rig.id(slot), Part::Animator), evaluator, slot, times);
        }
        for (const Joint& joint : rig.joints(slot)) {
            if (joint.recorded) {
                const std::vector<double> times = keyTimesOf(*joint.recorded, end);
                if (isTooMany(static_cast<double>(times.size()))) {
                    return tooMany;
                }
                keyJoint(keyed.editRecord(joint.address), joint, times);
            }
        }
    }
    return keyed;
}

} // namespace orrery
