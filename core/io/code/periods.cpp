#include "core/io/code/periods.h"

#include "core/eval/simulation.h"

#include <QRegularExpression>

namespace orrery {
namespace {

/// Puts a period's tasks in order, and keeps to tree order where it can.
class TaskSorter {
public:
    TaskSorter(const Rig& rig, const BakedMotion& baked, Period& period)
        : rig_(rig), baked_(baked), period_(period), marks_(2 * static_cast<std::size_t>(rig.size())) {
        marks_[origin(worldSlot)] = marks_[axes(worldSlot)] = Mark::Done;
    }

    /// False if there is no order.
    bool sort() {
        std::vector<int> order;
        std::vector<bool> isReadEarly(rig_.size());
        for (Slot slot = 1; slot < rig_.size(); ++slot) {
            for (std::vector stack{axes(slot)}; !stack.empty();) {
                const int task = stack.back();
                if (marks_[task] == Mark::Done) {
                    stack.pop_back();
                    continue;
                }
                marks_[task] = Mark::Entered;
                const std::vector<int> needs = needsOf(task);
                const auto next = std::ranges::find_if(needs, [this](int need) { return marks_[need] != Mark::Done; });
                if (next == needs.end()) {
                    marks_[task] = Mark::Done;
                    order.push_back(task);
                    for (const int need : needs) {
                        const bool isOwn = need == task - 1 && task == axes(task / 2);
                        isReadEarly[need / 2] =
                            isReadEarly[need / 2] || (!isOwn && marks_[axes(need / 2)] != Mark::Done);
                    }
                } else if (marks_[*next] == Mark::Entered) {
                    return false;
                } else {
                    stack.push_back(*next);
                }
            }
        }
        for (const int task : order) {
            if (const bool isOrigin = task == origin(task / 2); !isOrigin || isReadEarly[task / 2]) {
                period_.tasks.push_back({task / 2, isOrigin});
            }
        }
        return true;
    }

private:
    enum class Mark : std::uint8_t { New, Entered, Done };

    static int origin(Slot slot) { return 2 * slot; }
    static int axes(Slot slot) { return 2 * slot + 1; }

    /// What these factors read. The whole of a node is taken where that costs nothing more.
    std::vector<int> readsOf(Slot slot, std::span<const Factor> factors) const {
        std::vector<int> reads;
        const auto readOrigin = [&](Slot other) {
            const auto readsOthers = [](const auto& constraint) { return !constraint->reads.empty(); };
            reads.push_back(std::ranges::any_of(rig_.constraints(other), readsOthers) ? origin(other) : axes(other));
        };
        for (const Factor& factor : factors) {
            if (const std::optional<Slot> target = period_.targetOf(rig_, slot, factor)) {
                readOrigin(*target);
            }
            for (const FormulaInput& input : period_.inputsOf(rig_, slot, factor)) {
                if (input.joint.isEmpty()) {
                    readOrigin(rig_.slot(input.node));
                    reads.push_back(axes(rig_.slot(input.frame)));
                }
            }
        }
        return reads;
    }

    std::vector<int> needsOf(int task) const {
        const Slot slot = task / 2;
        if (const auto baked = baked_.nodes.find(slot); baked != baked_.nodes.end()) {
            return {task == axes(slot) ? origin(slot) : axes(baked->second.base)};
        }
        std::vector<int> needs;
        if (task == axes(slot)) {
            needs = readsOf(slot, rig_.factors(slot));
            needs.insert(needs.begin(), origin(slot));
            return needs;
        }
        needs = readsOf(slot, thatMoveTheOrigin(withoutConstraints(rig_.factors(slot))));
        if (const auto rides = period_.rides.find(slot); rides != period_.rides.end()) {
            std::ranges::for_each(rides->second,
                                  [&](const Period::Ride& ride) { needs.push_back(axes(ride.carrier)); });
        } else {
            needs.push_back(axes(rig_.parent(slot)));
        }
        return needs;
    }

    const Rig& rig_;
    const BakedMotion& baked_;
    Period& period_;
    std::vector<Mark> marks_;
};

/// One for each of the graph's spans, with only the rides that begin with it. The first has the parents.
std::vector<Period> spansOf(const Evaluator& evaluator, const ConstraintGraph& graph) {
    std::vector<Period> spans(graph.spans.size());
    for (std::size_t span = 0; span < spans.size(); ++span) {
        const auto [start, firstSwitch, endSwitch] = graph.spans[span];
        const bool isLast = span + 1 == spans.size();
        const Moment within = !isLast    ? graph.spans[span + 1].start
                              : span > 0 ? Moment::atTick(start.tick + 1, evaluator.rig().fps())
                                         : Moment();
        spans[span].until = isLast ? INFINITY : within.seconds;
        for (int index = firstSwitch; index < endSwitch; ++index) {
            const Slot slot = graph.actors[graph.switches[index].actor].slot;
            spans.front().rides[slot] = {{-INFINITY, evaluator.rig().parent(slot)}};
            spans[span].rides[slot] = {{start.seconds, evaluator.carrier(slot, within),
                                        evaluator.stateOf(slot, within)->carrierFromParent.value_or(Affine())}};
        }
        for (int index = 0; index < std::ssize(graph.constraints); ++index) {
            if (const ConstraintGraph::ConstraintEntry& entry = graph.constraints[index];
                evaluator.simulation()->isLeftOut(index, within)) {
                spans[span].leftOut.emplace(graph.actors[entry.actor].slot, entry.constraint->animator);
            }
        }
    }
    return spans;
}

Period joined(std::span<const Period> spans, std::size_t first, std::size_t end) {
    Period period{.until = spans[end - 1].until, .leftOut = spans[first].leftOut};
    for (std::size_t span = 0; span < end; ++span) {
        for (const auto& [slot, begun] : spans[span].rides) {
            std::vector<Period::Ride>& rides = period.rides[slot];
            if (span <= first) {
                rides = begun;
            } else if (rides.back().carrier != begun.front().carrier || rides.back().offset != begun.front().offset) {
                rides.push_back(begun.front());
            }
        }
    }
    return period;
}

} // namespace

const Constraint* Period::constraintOf(const Rig& rig, Slot slot, int animator) const {
    const auto constraints = rig.constraints(slot);
    const auto found = std::ranges::find(constraints, animator, &Constraint::animator);
    return found == constraints.end() || leftOut.contains({slot, animator}) ? nullptr : found->get();
}

std::optional<Slot> Period::targetOf(const Rig& rig, Slot slot, const Factor& factor) const {
    const Constraint* constraint = constraintOf(rig, slot, factor.animator);
    return constraint && std::holds_alternative<LookDescription>(constraint->description) && !constraint->reads.empty()
               ? std::optional(rig.slot(constraint->reads.front().node))
               : std::nullopt;
}

std::vector<FormulaInput> Period::inputsOf(const Rig& rig, Slot slot, const Factor& factor) const {
    std::vector<FormulaInput> used;
    const auto* formula = std::get_if<FormulaChannel>(&factor.channel);
    if (const Constraint* constraint = formula ? constraintOf(rig, slot, factor.animator) : nullptr) {
        for (const FormulaInput& input : std::get<InputsDescription>(constraint->description).inputs) {
            if (formula->text.contains(QRegularExpression("\\b" + QRegularExpression::escape(input.name) + "\\b",
                                                          QRegularExpression::CaseInsensitiveOption))) {
                used.push_back(input);
            }
        }
    }
    return used;
}

std::vector<Period> periodsOf(const Evaluator& evaluator, const BakedMotion& baked) {
    const Rig& rig = evaluator.rig();
    const std::vector<Period> spans =
        rig.constraintGraph() ? spansOf(evaluator, *rig.constraintGraph()) : std::vector<Period>(1);
    std::vector<Period> periods;
    // What has no one order is halved. A single span always has one, since the evaluator has broken its loops.
    for (std::size_t first = 0, end = spans.size(); first < spans.size();) {
        Period period = joined(spans, first, end);
        const bool leavesOutTheSame =
            std::ranges::all_of(std::span(spans).subspan(first, end - first),
                                [&](const Period& span) { return span.leftOut == period.leftOut; });
        if ((leavesOutTheSame && TaskSorter(rig, baked, period).sort()) || end == first + 1) {
            periods.push_back(std::move(period));
            first = std::exchange(end, spans.size());
        } else {
            end = (first + end) / 2;
        }
    }
    return periods;
}

} // namespace orrery
