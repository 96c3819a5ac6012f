#include "core/eval/dependency_order.h"

namespace orrery {

DependencyOrder::DependencyOrder(const ConstraintGraph& graph)
    : graph_(graph), leftOut_(1), isMade_(graph.switches.size()), marks_(2 * graph.actors.size()) {
    firstTasks_ = tasksFor(0);
}

std::vector<DependencyOrder::Task> DependencyOrder::tasksFor(int span) {
    // A walk that breaks loops has an order of its own, which another walk would not repeat.
    std::vector<Task> tasks = span == 0 ? firstTasks_ : std::vector<Task>();
    if (tasks.empty()) {
        startWalk(span);
        for (const int root : graph_.roots) {
            finish(root, [&](Task task) { tasks.push_back(task); });
        }
    }
    return tasks;
}

void DependencyOrder::judgeNextSpan(const std::function<bool(int)>& canBegin) {
    const int span = judgedSpans();
    const auto [start, first, end] = graph_.spans[span];
    for (int index = first; index < end; ++index) {
        isMade_[index] = canBegin(index);
    }
    const std::vector<int> leftOutBefore = leftOut_.back();
    leftOut_.push_back(leftOutBefore);
    // The span before had no loop, so any loop goes through a new switch.
    startWalk(span);
    for (int index = first; index < end; ++index) {
        finish(graph_.constraints[graph_.switches[index].constraint].actor);
    }
    for (const int constraint : leftOutBefore) {
        std::erase(leftOut_.back(), retried_ = constraint);
        startWalk(span);
        finish(graph_.constraints[constraint].actor);
    }
    retried_ = -1;
}

bool DependencyOrder::isLeftOut(int constraint, int span) const {
    return graph_.constraints[constraint].lacksARead || std::ranges::binary_search(leftOut_[span], constraint);
}

int DependencyOrder::switchInForce(int constraint, int span) const {
    const std::vector<int>& switches = graph_.constraints[constraint].switches;
    for (auto after = std::ranges::lower_bound(switches, graph_.spans[span].endSwitch); after != switches.begin();
         --after) {
        if (isMade_[after[-1]]) {
            return after[-1];
        }
    }
    return -1;
}

DependencyOrder::Need DependencyOrder::carrierNeed(int actor, int span) const {
    const ConstraintGraph::Actor& own = graph_.actors[actor];
    for (int constraint = own.firstConstraint; span > 0 && constraint < own.endConstraint; ++constraint) {
        if (const int index = switchInForce(constraint, span); index >= 0) {
            return {{graph_.switches[index].holder, Aspect::Axes}, constraint, index};
        }
    }
    return {{own.parent, Aspect::Axes}};
}

std::optional<DependencyOrder::Need> DependencyOrder::nextNeedOf(const Task& task) {
    const bool isAxes = task.aspect == Aspect::Axes;
    if (const Need first = isAxes ? Need{{task.actor, Aspect::Origin}} : carrierNeed(task.actor, span_);
        !isDone(first.task)) {
        return first;
    }
    const ConstraintGraph::Actor& actor = graph_.actors[task.actor];
    for (int index = actor.firstConstraint; index < actor.endConstraint; ++index) {
        const ConstraintGraph::LinkedConstraint& linked = graph_.constraints[index];
        if ((linked.constraint->writes == Aspect::Axes) != isAxes || isLeftOut(index, span_)) {
            continue;
        }
        for (std::size_t read = 0; read < linked.reads.size(); ++read) {
            if (const Task needed{linked.reads[read], linked.constraint->reads[read].aspect}; !isDone(needed)) {
                return Need{needed, index};
            }
        }
    }
    return std::nullopt;
}

void DependencyOrder::startWalk(int span) {
    span_ = span;
    ++walk_;
}

void DependencyOrder::finish(int actor, const std::function<void(Task)>& visit) {
    const auto enter = [this](const Need& need) {
        stack_.push_back(need);
        if (std::exchange(markOf(need.task).entered, walk_) == walk_) {
            breakLoop();
        }
    };
    if (isDone({actor, Aspect::Axes})) {
        return;
    }
    for (enter({{actor, Aspect::Axes}}); !stack_.empty();) {
        const Task task = stack_.back().task;
        if (const std::optional<Need> need = nextNeedOf(task)) {
            enter(*need);
            continue;
        }
        stack_.pop_back();
        markOf(task).done = walk_;
        if (visit) {
            visit(task);
        }
    }
}

/// The task at the top of the stack is also further down.
void DependencyOrder::breakLoop() {
    const auto first = std::ranges::find(stack_, stack_.back().task, &Need::task) + 1;
    const auto skipped = needToSkip(first);
    if (skipped->switchIndex >= 0) {
        isMade_[skipped->switchIndex] = false;
    } else {
        leftOut_[span_].insert(std::ranges::upper_bound(leftOut_[span_], skipped->constraint), skipped->constraint);
    }
    if (retried_ < 0) {
        std::vector<int> actors{graph_.constraints[skipped->constraint].actor};
        const auto add = [&](const Need& need) { actors.push_back(need.task.actor); };
        std::for_each(skipped, stack_.end(), add);
        std::for_each(first, skipped, add);
        actors.erase(std::unique(actors.begin(), actors.end()), actors.end());
        loops_.push_back(
            {skipped->constraint, skipped->switchIndex < 0 ? -1 : graph_.switches[skipped->switchIndex].index, actors});
    }
    std::for_each(skipped, stack_.end() - 1, [this](const Need& need) { markOf(need.task).entered = 0; });
    stack_.erase(skipped, stack_.end());
}

/// Parents alone make no loop, and a switch of an earlier span stays, since undoing it would make its node jump.
std::vector<DependencyOrder::Need>::iterator DependencyOrder::needToSkip(std::vector<Need>::iterator first) {
    const auto onlyTurns = [this](const Need& need) {
        return need.constraint < 0 || graph_.constraints[need.constraint].constraint->writes == Aspect::Axes;
    };
    // A loop of turns is broken where the walk has closed it, and any other at the last reader in tree order.
    const bool takesLastOnStack = std::all_of(first, stack_.end(), onlyTurns);
    auto chosen = stack_.end();
    for (auto need = first; need != stack_.end(); ++need) {
        const bool isOldSwitch = need->switchIndex >= 0 && need->switchIndex < graph_.spans[span_].firstSwitch;
        const bool mayGo = need->constraint >= 0 && !isOldSwitch && (retried_ < 0 || need->constraint == retried_);
        if (mayGo && (chosen == stack_.end() || takesLastOnStack || need->constraint > chosen->constraint)) {
            chosen = need;
        }
    }
    return chosen;
}

} // namespace orrery
