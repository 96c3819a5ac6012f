#include "core/recordings/incident_search.h"
#include "core/recordings/robot_joints.h"

#include <numbers>

namespace orrery {
namespace {

/// One quantity of a frame or a joint, such as its position.
struct SampledMotion {
    const QString& name;
    const std::vector<Stamp>& stamps;
    Stamp usual;
    /// How far it is from one sample to another.
    std::function<double(std::size_t from, std::size_t to)> distance;
    Incident::Measure measure;
    /// No smaller step is a jump.
    double leastJump;

    double stepTo(std::size_t index) const { return distance(index - 1, index); }
    Stamp intervalTo(std::size_t index) const { return stamps[index] - stamps[index - 1]; }
    /// Samples that come in a burst have not moved faster for it.
    double speedTo(std::size_t index) const { return stepTo(index) / toSeconds(std::max(intervalTo(index), usual)); }
};

/// The sample is far from both of its neighbours, which are near each other.
bool isStraySample(const SampledMotion& motion, std::size_t index) {
    const double away = motion.stepTo(index);
    return away > motion.leastJump / 5 && index + 1 < motion.stamps.size() &&
           std::min(away, motion.stepTo(index + 1)) > 4 * motion.distance(index - 1, index + 1);
}

/// Step after step takes back the one before it, with only far smaller steps between them.
std::optional<Incident> streamsTakingTurns(const SampledMotion& motion) {
    constexpr int fewestTurns = 10;
    constexpr std::size_t longestTurn = 20;
    std::size_t first = 0;
    std::size_t last = 0;
    double lastStep = 0;
    int turns = 0;
    for (std::size_t index = 1; index < motion.stamps.size(); ++index) {
        lastStep = index - last > longestTurn ? 0 : lastStep;
        const double step = motion.stepTo(index);
        if (step > std::max(motion.leastJump / 5, lastStep / 2)) {
            const bool returns = lastStep > 0 && motion.distance(last - 1, index) < std::min(step, lastStep) / 4;
            first = returns ? first : index;
            turns = returns ? turns + 1 : 0;
            last = index;
            lastStep = step;
        }
        if (turns == fewestTurns) {
            return Incident{Incident::Cause::TwoStreams, motion.name, motion.stamps[first]};
        }
    }
    return std::nullopt;
}

bool isJumpTo(const SampledMotion& motion, std::size_t index) {
    constexpr std::size_t around = 12;
    if (!(motion.stepTo(index) > motion.leastJump) || isGap(motion.intervalTo(index), motion.usual)) {
        return false;
    }
    const double calm = motion.speedTo(index) / 5;
    // A jump may be spread over two steps, unless they are slow enough to be a short move.
    const int mostFast = motion.usual < stampsPerSecond / 5 ? 1 : 0;
    int fast = 0;
    const std::size_t end = std::min(index + around + 1, motion.stamps.size());
    for (std::size_t other = std::max(index, around + 1) - around; other < end && fast <= mostFast; ++other) {
        if (other != index && motion.speedTo(other) > calm) {
            fast += isStraySample(motion, other) || (other > 1 && isStraySample(motion, other - 1)) ? 0 : 1;
        }
    }
    return fast <= mostFast && motion.stamps.size() >= 5;
}

/// Of several quantities that jump together, the first is reported.
void findJumps(const std::vector<SampledMotion>& motions, Incident::Cause cause, IncidentList& incidents) {
    for (const SampledMotion& motion : motions) {
        if (const std::optional<Incident> incident = streamsTakingTurns(motion)) {
            incidents.add(*incident);
            return;
        }
    }
    for (std::size_t index = 1; index < motions.front().stamps.size(); ++index) {
        const auto jumped = std::ranges::find_if(motions, [&](const auto& motion) { return isJumpTo(motion, index); });
        if (jumped != motions.end()) {
            incidents.add({cause, jumped->name, jumped->stamps[index], jumped->stepTo(index), jumped->measure});
            index += isStraySample(*jumped, index) ? 1 : 0;
        }
    }
}

void findEdgeJumps(const RecordedEdge& edge, bool isLocaliser, IncidentList& incidents) {
    // Across a change of parent the two samples are in different frames, and say nothing of a step.
    const auto between = [&](auto distance) {
        return [&edge, distance](std::size_t from, std::size_t to) {
            const EdgeSample& first = edge.samples[from];
            const EdgeSample& second = edge.samples[to];
            return first.parent == second.parent ? distance(first, second) : 0.0;
        };
    };
    const auto length = [](const EdgeSample& from, const EdgeSample& to) {
        return glm::distance(from.position, to.position);
    };
    const auto degrees = [](const EdgeSample& from, const EdgeSample& to) {
        const glm::dquat aligned = glm::dot(from.rotation, to.rotation) < 0 ? -to.rotation : to.rotation;
        return glm::degrees(4 * std::asin(glm::length(aligned - from.rotation) / 2));
    };
    const Stamp usual = usualInterval(edge.stamps);
    findJumps({{edge.name, edge.stamps, usual, between(length), Incident::Measure::Length, isLocaliser ? 0.25 : 0.05},
               {edge.name, edge.stamps, usual, between(degrees), Incident::Measure::Degrees, isLocaliser ? 10.0 : 3.0}},
              Incident::Cause::Jump, incidents);
}

void findJointJumps(const RecordedJoint& joint, const std::optional<JointRange>& range, IncidentList& incidents) {
    const bool slides = range && !range->turns;
    const double unit = range && range->turns ? glm::degrees(1.0) : 1;
    const auto distance = [&](std::size_t from, std::size_t to) {
        const double step = joint.samples[to] - joint.samples[from];
        // A wheel's angle may wrap round.
        return unit * std::abs(slides ? step : std::remainder(step, 2 * std::numbers::pi));
    };
    const Incident::Measure known = slides ? Incident::Measure::Length : Incident::Measure::Degrees;
    findJumps({{joint.name, joint.stamps, usualInterval(joint.stamps), distance,
                range ? known : Incident::Measure::Plain, 0.05 * unit}},
              Incident::Cause::JointJump, incidents);
}

/// One incident for each time that it leaves them.
void findPassedLimits(const RecordedJoint& joint, const JointRange& range, IncidentList& incidents) {
    // A joint that rests on its stop reads a little past it.
    const double tolerance = range.turns ? glm::radians(0.5) : 0.001;
    std::optional<Incident> outside;
    for (std::size_t index = 0; index < joint.samples.size(); ++index) {
        const double past = std::max(range.minimum - joint.samples[index], joint.samples[index] - range.maximum);
        if (past > tolerance && !outside) {
            outside = {Incident::Cause::PastLimit, joint.name, joint.stamps[index], 0,
                       range.turns ? Incident::Measure::Degrees : Incident::Measure::Length};
        }
        if (outside) {
            outside->amount = std::max(outside->amount, range.turns ? glm::degrees(past) : past);
            if (past <= 0 || index + 1 == joint.samples.size()) {
                incidents.add(*outside);
                outside.reset();
            }
        }
    }
}

} // namespace

void findMotionIncidents(const Recording& recording, const Scene& robot, IncidentList& incidents) {
    for (const RecordedEdge& edge : recording.edges) {
        findEdgeJumps(edge, hangsFromMap(edge, recording), incidents);
    }
    const std::vector<std::optional<JointRange>> ranges = jointRangesFor(recording, robot);
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const std::optional<JointRange>& range = ranges[index];
        findJointJumps(recording.joints[index], range, incidents);
        if (range) {
            findPassedLimits(recording.joints[index], *range, incidents);
        }
    }
}

} // namespace orrery
