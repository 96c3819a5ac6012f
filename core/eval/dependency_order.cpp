#include "core/eval/dependency_order.h"

namespace orrery {

DependencyOrder::DependencyOrder(const ConstraintGraph& graph)
    : graph_(graph), leftOut_(1), inForce_(graph.switches.size()), marks_(aspects * graph.actors.size()) {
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

std::vector<DependencyOrder::Task> DependencyOrder::steppedTasksFor(int span) {
    std::vector<Task> tasks = tasksFor(span);
    startWalk(span);
    for (const ConstraintGraph::ConstraintEntry& entry : graph_.constraints) {
        if (entry.constraint->stateSize > 0) {
            finish(entry.actor);
        }
    }
    std::ranges::for_each(graph_.solids, [this](const Solid& solid) { finish(graph_.actorOf[solid.owner]); });
    // A ball also needs to know where a carrier was in the step before it took over.
    std::ranges::for_each(graph_.switches, [this](const ConstraintGraph::Switch& each) { finish(each.carrier); });
    std::erase_if(tasks, [this](const Task& task) { return !isDone(task); });
    return tasks;
}

void DependencyOrder::judgeNextSpan(const std::function<bool(int)>& canBegin) {
    const int span = judgedSpans();
    const auto [start, first, end] = graph_.spans[span];
    for (int index = first; index < end; ++index) {
        inForce_[index] = index;
        if (!canBegin(index)) {
            skipSwitch(index);
        }
    }
    const std::vector<int> leftOutBefore = leftOut_.back();
    leftOut_.push_back(leftOutBefore);
    // The span before had no loop, so any loop goes through a new switch.
    startWalk(span);
    for (int index = first; index < end; ++index) {
        finish(graph_.switches[index].actor);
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

void DependencyOrder::forgetSpansFrom(int span) {
    leftOut_.resize(std::min(span, judgedSpans()));
    std::erase_if(loops_, [span](const ConstraintGraph::Loop& loop) { return loop.span >= span; });
}

void DependencyOrder::skipSwitch(int index) {
    const int previous = graph_.switches[index].previous;
    inForce_[index] = previous < 0 ? -1 : inForce_[previous];
}

int DependencyOrder::switchInForce(int actor, int span) const {
    const std::vector<int>& switches = graph_.actors[actor].switches;
    const auto after = std::ranges::lower_bound(switches, graph_.spans[span].endSwitch);
    return after == switches.begin() ? -1 : inForce_[after[-1]];
}

DependencyOrder::Need DependencyOrder::carrierNeed(int actor) const {
    const int index = switchInForce(actor, span_);
    return index < 0 ? Need{{graph_.actors[actor].parent, Aspect::Axes}}
                     : Need{{graph_.switches[index].carrier, Aspect::Axes}, graph_.switches[index].constraint, index};
}

std::optional<DependencyOrder::Need> DependencyOrder::nextNeedOf(const Task& task) {
    if (task.aspect != Aspect::Joints) {
        const Need first = task.aspect == Aspect::Axes ? Need{{task.actor, Aspect::Origin}} : carrierNeed(task.actor);
        if (!isDone(first.task)) {
            return first;
        }
    }
    for (const auto& [of, actor, aspect, constraint, through] : graph_.actors[task.actor].needs) {
        if (of == task.aspect && !isDone({actor, aspect}) && !isLeftOut(constraint, span_) &&
            !isLeftOut(through, span_)) {
            return Need{{actor, aspect}, constraint};
        }
    }
    return std::nullopt;
}

void DependencyOrder::startWalk(int span) {
    span_ = span;
    ++walk_;
}

void DependencyOrder::finish(const Task& goal, const std::function<void(Task)>& visit) {
    const auto enter = [this](const Need& need) {
        stack_.push_back(need);
        if (std::exchange(markOf(need.task).entered, walk_) == walk_) {
            breakLoop();
        }
    };
    if (isDone(goal)) {
        return;
    }
    for (enter({goal}); !stack_.empty();) {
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
        skipSwitch(skipped->switchIndex);
    } else {
        leftOut_[span_].insert(std::ranges::upper_bound(leftOut_[span_], skipped->constraint), skipped->constraint);
    }
    if (retried_ < 0) {
        std::vector<int> actors{graph_.constraints[skipped->constraint].actor};
        const auto add = [&](const Need& need) { actors.push_back(need.task.actor); };
        std::for_each(skipped, stack_.end(), add);
        std::for_each(first, skipped, add);
        actors.erase(std::unique(actors.begin(), actors.end()), actors.end());
        loops_.push_back({span_, skipped->constraint,
                          skipped->switchIndex < 0 ? -1 : graph_.switches[skipped->switchIndex].index, actors});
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
