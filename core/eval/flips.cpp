#include "core/eval/flips.h"

#include "core/eval/constraint_graph.h"

#include <deque>
#include <map>

namespace orrery {

namespace {

/// A step is judged beside this many on each side of it.
constexpr int stepsAround = 3;
constexpr double timesTheUsualStep = 5;

/// Follows one joint from frame to frame.
struct JointSteps {
    JointSteps(const Rig& rig, const Joint& followed, NodeId reaching) : joint(&followed), tip(reaching) {
        const bool turns =
            std::ranges::any_of(rig.factors(rig.slot(joint->address.node)), [this](const Factor& factor) {
                return factor.animator == joint->address.index && factor.type == Factor::Type::Turn;
            });
        const double range = joint->maximum - joint->minimum;
        least = turns ? 10 : std::isfinite(range) && range > 0 ? range / 10 : 0.1;
        wraps = turns && !std::isfinite(range);
    }

    void add(double value) {
        const double step = value - std::exchange(last, value).value_or(value);
        steps.pop_front();
        steps.push_back(std::abs(wraps ? std::remainder(step, 360) : step));
    }

    /// The middle step, in units of the least that counts, or 0 if it is no jump. The median of the others is not
    /// misled by a second jump, as when a solution flips and flips back.
    double jump() const {
        if (steps[stepsAround] < least) {
            return 0;
        }
        std::vector<double> others(steps.begin(), steps.end());
        others.erase(others.begin() + stepsAround);
        std::ranges::sort(others);
        return steps[stepsAround] > timesTheUsualStep * others[stepsAround] ? steps[stepsAround] / least : 0;
    }

    const Joint* joint;
    NodeId tip;
    double least;
    /// A whole turn of a joint without limits moves nothing.
    bool wraps;
    std::optional<double> last;
    std::deque<double> steps = std::deque<double>(2 * stepsAround + 1);
};

} // namespace

std::vector<ReachFlip> findFlips(const Evaluator& evaluator, std::int64_t lastTick, const std::atomic_bool& stop) {
    const Rig& rig = evaluator.rig();
    const ConstraintGraph* graph = rig.constraintGraph().get();
    std::vector<JointSteps> followed;
    for (const Joint& joint : rig.joints()) {
        if (const int reach = graph && !joint.mimics() ? graph->reachThatSets(joint) : -1; reach >= 0) {
            const int actor = graph->constraints[reach].actor;
            followed.emplace_back(rig, joint, rig.id(graph->actors[actor].slot));
        }
    }
    std::vector<ReachFlip> flips;
    for (std::int64_t tick = 0; tick <= lastTick + stepsAround && !followed.empty() && !stop; ++tick) {
        const Moment moment = Moment::atTick(static_cast<double>(tick), rig.fps());
        std::map<NodeId, std::pair<double, Address>> farthest;
        for (JointSteps& each : followed) {
            each.add(evaluator.jointValue(*each.joint, moment));
            if (const double jump = each.jump(); jump > 0) {
                farthest[each.tip] = std::max(farthest[each.tip], {jump, each.joint->address});
            }
        }
        for (const auto& [tip, jump] : farthest) {
            flips.push_back({tick - stepsAround, tip, jump.second});
        }
    }
    return flips;
}

} // namespace orrery
