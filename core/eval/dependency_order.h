#pragma once

#include "core/eval/constraint_graph.h"

namespace orrery {

/// Works out what must come before what. A node's origin needs the axes of the node that carries it, its axes need its
/// origin, and each needs what its constraints read and the reaches that set its joints. Who carries whom changes from
/// one span of time to the next, so loops are judged, and broken, for each span in turn. It never recurses.
class DependencyOrder {
public:
    struct Task {
        int actor;
        Aspect aspect;

        bool operator==(const Task&) const = default;
    };

    /// It judges the first span.
    explicit DependencyOrder(const ConstraintGraph& graph);

    int judgedSpans() const { return static_cast<int>(leftOut_.size()); }
    /// Each of the span's switches is applied if `canBegin` says so of it, unless it would close a loop.
    void judgeNextSpan(const std::function<bool(int)>& canBegin);
    void forgetSpansFrom(int span);
    const std::vector<ConstraintGraph::Loop>& loops() const { return loops_; }

    // The rest is for spans that have been judged.

    bool isLeftOut(int constraint, int span) const;
    bool leavesOutTheSame(int span, int other) const { return leftOut_[span] == leftOut_[other]; }
    bool isApplied(int switchIndex) const { return inForce_[switchIndex] == switchIndex; }
    /// The actor's last switch that has been applied, or -1.
    int switchInForce(int actor, int span) const;

    /// Begins a walk in which no task is done yet.
    void startWalk(int span);
    /// Visits the tasks that this one needs and that are not done yet, each after those that it needs.
    void finish(const Task& goal, const std::function<void(Task)>& visit = nullptr);
    void finish(int actor, const std::function<void(Task)>& visit = nullptr) { finish({actor, Aspect::Axes}, visit); }
    /// A whole walk over the graph's roots.
    std::vector<Task> tasksFor(int span);
    /// Those of them that a later frame depends on.
    std::vector<Task> steppedTasksFor(int span);

private:
    /// A task, and why another needs it.
    struct Need {
        Task task;
        int constraint = -1;
        int switchIndex = -1;
    };
    /// Each has the number of the walk in which it last became so.
    struct Mark {
        std::int64_t entered = 0;
        std::int64_t done = 0;
    };

    static constexpr int aspects = 4;

    Mark& markOf(const Task& task) { return marks_[aspects * task.actor + static_cast<int>(task.aspect)]; }
    bool isDone(const Task& task) { return task.actor == 0 || markOf(task).done == walk_; }
    void skipSwitch(int index);
    Need carrierNeed(int actor) const;
    std::optional<Need> nextNeedOf(const Task& task);
    void breakLoop();
    std::vector<Need>::iterator needToSkip(std::vector<Need>::iterator first);

    const ConstraintGraph& graph_;
    /// By span: the constraints that are left out of it.
    std::vector<std::vector<int>> leftOut_;
    /// By switch: itself or, if it is skipped, the one that stays in force.
    std::vector<int> inForce_;
    std::vector<ConstraintGraph::Loop> loops_;
    std::vector<Task> firstTasks_;
    /// A constraint that was left out of the span before, and is being tried again.
    int retried_ = -1;

    int span_ = 0;
    std::int64_t walk_ = 0;
    std::vector<Mark> marks_;
    /// Each is needed by the one before.
    std::vector<Need> stack_;
};

} // namespace orrery
